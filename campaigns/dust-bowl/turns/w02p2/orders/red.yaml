# Written by a bot, in the style 'hijacker'.
raids:
- target: gold
  asset: personnel
  units: {marshal-2: driver-2, marshal-3: driver-3}
  screen:
    units: {deputy-1: driver-6, gnat-1: cyclist-scout-1}
- target: green
  asset: personnel
  units: {marshal-4: driver-4, gold-marshal-1: driver-5}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-1}
    dropped: 500
