# Written by a bot, in the style 'hijacker'.
buy:
  gnat: {design: gnat, count: 1}
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-4, marshal-3: driver-6, marshal-4: driver-1, blue-cutter-1: driver-2}
  screen:
    units: {gnat-2: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-3}
    dropped: 500
