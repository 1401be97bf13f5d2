# Written by a bot, in the style 'raider'.
raids:
- target: red
  asset: supply
  units: {cutter-1: driver-1}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: repair
  units: {cutter-2: driver-2, cutter-3: driver-3}
  tactics: {break_off: never}
- target: gold
  asset: supply
  units: {cutter-4: driver-4}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-5, deputy-2: driver-6}
    dropped: 500
  supply:
    units: {deputy-3: driver-7, sledge-1: driver-8}
