# Written by a bot, in the style 'hijacker'.
repair:
- unit: marshal-3
  parts: [tires]
raids:
- target: blue
  asset: command
  units: {marshal-3: driver-4, marshal-4: driver-5, blue-cutter-1: driver-3}
  screen:
    units: {deputy-1: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
