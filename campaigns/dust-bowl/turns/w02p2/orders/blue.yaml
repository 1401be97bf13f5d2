# Written by a bot, in the style 'raider'.
reload: [deputy-1]
raids:
- target: red
  asset: personnel
  units: {green-marshal-2: driver-2}
  tactics: {break_off: never}
  screen:
    units: {cutter-2: driver-8, sledge-1: cyclist-scout-1}
- target: green
  asset: intelligence
  units: {cutter-1: driver-3, cutter-3: driver-4, cutter-4: driver-1}
  tactics: {break_off: never}
- target: gold
  asset: personnel
  units: {deputy-1: driver-5, deputy-3: driver-6}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
