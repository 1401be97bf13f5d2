# Written by a bot, in the style 'raider'.
sell: [green-bunker-4]
raise: [command]
call_outs:
- {by: driver-4, target: gold/driver-4, vehicle: gold-marshal-1, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {gold-marshal-1: driver-4, cutter-3: driver-6, cutter-4: driver-7, red-deputy-1: gunner-1}
  tactics: {break_off: never}
  screen:
    units: {cutter-1: cyclist-scout-1}
defend:
  command: {dropped: 500}
