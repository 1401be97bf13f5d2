# Written by a bot, in the style 'raider'.
raise: [command]
reload: [deputy-1, deputy-2]
repair:
- unit: red-marshal-3
  parts: [armor-back]
- unit: red-marshal-4
  parts: [armor-back]
- unit: cutter-4
  parts: [armor-right]
raids:
- target: red
  asset: personnel
  units: {cutter-1: driver-1, cutter-2: driver-2, cutter-3: driver-3, sledge-1: driver-4}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command:
    units: {deputy-1: driver-5, deputy-2: driver-6}
    dropped: 500
  personnel:
    units: {deputy-3: driver-7}
