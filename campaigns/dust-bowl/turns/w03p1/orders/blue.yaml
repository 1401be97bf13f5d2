# Written by a bot, in the style 'raider'.
reload: [bunker-1, bunker-2]
raise: [command]
call_outs:
- {by: driver-2, target: red/driver-1, vehicle: green-marshal-2, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {green-marshal-2: driver-2, cutter-1: driver-3, cutter-3: driver-4, cutter-4: driver-1}
  tactics: {break_off: never}
  screen:
    units: {cutter-2: driver-8, sledge-1: cyclist-scout-1}
- target: green
  asset: personnel
  units: {deputy-1: driver-5, deputy-3: driver-6}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2}
    dropped: 500
