# Written by a bot, in the style 'raider'.
reload: [deputy-2, deputy-3, sledge-1]
raids:
- target: red
  asset: supply
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: gold
  asset: personnel
  units: {cutter-4: driver-4, cutter-5: driver-2}
  tactics: {break_off: never}
- target: green
  asset: intelligence
  units: {sledge-1: driver-5, deputy-2: driver-7, deputy-3: driver-8}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
