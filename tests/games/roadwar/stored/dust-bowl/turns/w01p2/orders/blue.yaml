# Written by a bot, in the style 'raider'.
reload: [deputy-1, deputy-2, deputy-3, sledge-1]
repair:
- unit: cutter-1
  parts: [armor-back]
raids:
- target: red
  asset: repair
  units: {cutter-2: driver-1}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command:
    units: {cutter-3: driver-2, cutter-4: driver-3}
    dropped: 500
  personnel:
    units: {deputy-1: driver-4, deputy-2: driver-5}
  repair:
    units: {deputy-3: driver-6, sledge-1: driver-7}
