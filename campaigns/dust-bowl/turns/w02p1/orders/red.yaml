# Written by a bot, in the style 'hijacker'.
sell: [green-deputy-1, gnat-1]
raise: [command]
raids:
- target: gold
  asset: intelligence
  units: {marshal-1: driver-1}
- target: gold
  asset: repair
  units: {marshal-2: driver-2}
- target: blue
  asset: personnel
  units: {marshal-3: driver-3, marshal-4: driver-4, deputy-1: gunner-4, deputy-2: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
