# Written by a bot, in the style 'raider'.
reload: [red-deputy-1]
raids:
- target: gold
  asset: command
  units: {gold-marshal-1: driver-4, cutter-3: driver-6}
  tactics: {break_off: never}
  screen:
    units: {cutter-1: gunner-1, gold-marshal-2: cyclist-scout-1}
defend:
  command:
    units: {cutter-4: driver-7}
    dropped: 500
