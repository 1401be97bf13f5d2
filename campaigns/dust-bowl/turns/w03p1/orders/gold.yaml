# Written by a bot, in the style 'hijacker'.
reload: [deputy-1]
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-2, marshal-3: driver-3}
  screen:
    units: {deputy-1: driver-6}
- target: green
  asset: intelligence
  units: {marshal-4: driver-4, blue-cutter-1: driver-5}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
