# Written by a bot, in the style 'hijacker'.
raids:
- target: red
  asset: supply
  units: {marshal-2: driver-4}
- target: green
  asset: intelligence
  units: {marshal-3: driver-6, marshal-4: driver-1, blue-cutter-1: driver-2}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
