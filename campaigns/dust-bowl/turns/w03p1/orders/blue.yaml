# Written by a bot, in the style 'raider'.
sell: [laser, green-marshal-1]
reload: [deputy-3, green-deputy-1]
raise: [command]
buy:
  gnat: {design: gnat, count: 1}
  bunker: {design: bunker, count: 2}
raids:
- target: green
  asset: intelligence
  units: {green-marshal-2: driver-3, cutter-2: driver-2, cutter-3: driver-4}
  tactics: {break_off: never}
  screen:
    units: {sledge-1: driver-7, green-deputy-1: driver-8, gnat-2: cyclist-scout-1}
defend:
  command:
    units: {bunker-4: gunner-1, bunker-5: gunner-3, cutter-4: driver-5, deputy-3: driver-1}
    dropped: 500
