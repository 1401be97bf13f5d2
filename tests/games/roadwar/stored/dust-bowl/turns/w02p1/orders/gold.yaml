# Written by a bot, in the style 'hijacker'.
sell: [vulcan, spikedropper, green-deputy-1]
raise: [command]
buy:
  bunker: {design: bunker, count: 1}
raids:
- target: red
  asset: supply
  units: {marshal-1: driver-1}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: personnel
  units: {marshal-2: driver-2, marshal-3: driver-3}
- target: green
  asset: repair
  units: {marshal-4: driver-4, deputy-1: driver-5, deputy-2: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
  repair:
    units: {bunker-5: gunner-4}
