# Written by a bot, in the style 'hijacker'.
raids:
- target: gold
  asset: supply
  units: {marshal-1: driver-1}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: blue
  asset: personnel
  units: {marshal-2: driver-4, deputy-1: driver-5, deputy-2: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
