# Written by a bot, in the style 'raider'.
raids:
- target: green
  asset: supply
  units: {cutter-1: driver-1}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: supply
  units: {cutter-2: driver-2}
  tactics: {break_off: never}
- target: gold
  asset: intelligence
  units: {cutter-3: driver-3, cutter-4: driver-4, sledge-1: driver-5, deputy-1: driver-6, deputy-2: driver-7, deputy-3: driver-8}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
