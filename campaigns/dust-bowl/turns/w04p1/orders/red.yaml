# Written by a bot, in the style 'hijacker'.
buy:
  deputy: {design: deputy, count: 1}
  bunker: {design: bunker, count: 1}
  gnat: {design: gnat, count: 1}
hospital: [cyclist-scout-1]
raids:
- target: green
  asset: command
  units: {marshal-1: driver-1, marshal-3: driver-3, marshal-4: driver-4, deputy-3: gunner-3}
defend:
  command:
    units: {bunker-5: gunner-1}
    dropped: 500
