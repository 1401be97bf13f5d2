# Written by a bot, in the style 'raider'.
call_outs:
- {by: driver-2, target: gold/driver-3, vehicle: red-marshal-3, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {red-marshal-3: driver-2, red-marshal-4: driver-3}
  tactics: {break_off: never}
  screen:
    units: {cutter-1: cyclist-scout-1}
- target: red
  asset: command
  units: {gold-marshal-1: driver-4, cutter-2: driver-5, cutter-3: driver-6, cutter-4: driver-7, deputy-3: driver-8}
  tactics: {break_off: never}
defend:
  command:
    units: {red-deputy-1: gunner-1}
    dropped: 500
