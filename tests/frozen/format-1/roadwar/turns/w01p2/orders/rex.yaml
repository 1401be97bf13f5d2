# Written by a bot, in the style 'raider'.
raids:
- target: red
  asset: repair
  units: {cutter-1: driver-1}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: intelligence
  units: {cutter-2: driver-2}
  tactics: {break_off: never}
- target: blue
  asset: supply
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, cutter-4: driver-4, deputy-1: driver-5}
    dropped: 500
  supply:
    units: {deputy-2: driver-6, deputy-3: driver-7}
  personnel:
    units: {sledge-1: driver-8}
table: false
