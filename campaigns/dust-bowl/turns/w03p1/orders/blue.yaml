# Written by a bot, in the style 'raider'.
reload: [deputy-2, deputy-3]
call_outs:
- {by: driver-3, target: red/driver-4, vehicle: cutter-3, pledge: 2000}
raids:
- target: green
  asset: repair
  units: {cutter-3: driver-3, cutter-5: driver-4, deputy-2: driver-2}
  tactics: {break_off: never}
  screen:
    units: {cutter-4: driver-7, sledge-1: driver-8, gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-3: driver-5}
    dropped: 500
