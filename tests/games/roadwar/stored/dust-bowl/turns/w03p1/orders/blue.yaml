# Written by a bot, in the style 'raider'.
sell: [gnat-1, sledge-1, deputy-1, deputy-2]
reload: [deputy-3, red-deputy-1]
repair:
- unit: red-marshal-3
  parts: [armor-back, armor-left]
- unit: red-marshal-4
  parts: [armor-front]
- unit: gold-marshal-1
  parts: [armor-back]
strip:
  green-bunker-4: [gun]
raise: [command]
call_outs:
- {by: driver-1, target: red/driver-4, vehicle: gold-marshal-2, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {green-marshal-2: driver-1, cutter-1: driver-2, cutter-2: driver-3, cutter-3: driver-4, cutter-4: driver-5}
  tactics: {break_off: never}
  screen:
    units: {gold-marshal-2: driver-8}
defend:
  command:
    units: {deputy-3: driver-6, red-deputy-1: driver-7}
    dropped: 500
