# Written by a bot, in the style 'hijacker'.
raids:
- target: blue
  asset: command
  units: {marshal-1: driver-1, marshal-3: driver-3}
- target: gold
  asset: command
  units: {marshal-4: driver-4}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
