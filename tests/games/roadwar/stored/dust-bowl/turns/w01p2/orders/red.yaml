# Written by a bot, in the style 'hijacker'.
repair:
- unit: marshal-2
  parts: [armor-left]
strip:
  blue-bunker-3: [gun]
  blue-bunker-1: [gun]
  blue-bunker-2: [gun]
raids:
- target: blue
  asset: command
  units: {marshal-1: driver-1, marshal-3: driver-2}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: blue
  asset: personnel
  units: {marshal-4: driver-3}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-4, deputy-2: driver-5}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
