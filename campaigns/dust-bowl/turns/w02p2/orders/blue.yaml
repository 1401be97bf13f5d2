# Written by a bot, in the style 'raider'.
reload: [deputy-2, sledge-1]
call_outs:
- {by: driver-3, target: red/driver-1, vehicle: green-marshal-2, pledge: 2000}
raids:
- target: gold
  asset: personnel
  units: {green-marshal-2: driver-3, cutter-2: driver-1}
  tactics: {break_off: never}
- target: green
  asset: repair
  units: {cutter-3: driver-2, cutter-4: driver-4, sledge-1: driver-5}
  tactics: {break_off: never}
- target: green
  asset: personnel
  units: {deputy-2: driver-6, deputy-3: driver-7, green-deputy-1: driver-8}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
