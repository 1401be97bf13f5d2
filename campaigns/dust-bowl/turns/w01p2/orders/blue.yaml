# Written by a bot, in the style 'raider'.
reload: [deputy-1, deputy-2, deputy-3, sledge-1, bunker-1, bunker-2, bunker-3]
repair:
- unit: green-marshal-2
  parts: [armor-back, armor-left]
- unit: cutter-1
  parts: [armor-front, armor-right, tires]
raids:
- target: red
  asset: supply
  units: {cutter-2: driver-2}
  tactics: {break_off: never}
  screen:
    units: {sledge-1: driver-7, gnat-1: cyclist-scout-1}
- target: gold
  asset: supply
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, cutter-4: driver-4, deputy-1: driver-1}
    dropped: 500
  personnel:
    units: {deputy-2: driver-5, deputy-3: driver-6}
