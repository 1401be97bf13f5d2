# Written by a bot, in the style 'hijacker'.
raids:
- target: blue
  asset: supply
  units: {marshal-1: driver-1}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: blue
  asset: command
  units: {marshal-2: driver-2, marshal-3: driver-3, marshal-4: driver-4}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-5, deputy-2: driver-6}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
