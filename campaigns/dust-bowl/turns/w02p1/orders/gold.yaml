# Written by a bot, in the style 'hijacker'.
sell: [red-marshal-1, gnat-1]
pay_ransom: [driver-1]
reload: [deputy-1, deputy-2]
raise: [command]
raids:
- target: red
  asset: supply
  units: {marshal-2: driver-4}
- target: blue
  asset: intelligence
  units: {marshal-3: driver-6}
- target: blue
  asset: personnel
  units: {marshal-4: driver-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, blue-cutter-1: driver-2, deputy-1: driver-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  supply:
    units: {deputy-2: cyclist-scout-1}
