# Written by a bot, in the style 'hijacker'.
reload: [bunker-1, bunker-2, bunker-3]
prisoners:
  green/driver-1: {ransom: 5000}
raids:
- target: red
  asset: command
  units: {marshal-3: driver-5, marshal-4: driver-4, blue-cutter-1: driver-3}
  screen:
    units: {deputy-1: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
