# Written by a bot, in the style 'hijacker'.
buy:
  marshal: {design: marshal, count: 2}
hospital: [driver-1, driver-3]
raids:
- target: gold
  asset: command
  units: {marshal-4: driver-4, marshal-5: driver-5, marshal-6: driver-6, deputy-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
