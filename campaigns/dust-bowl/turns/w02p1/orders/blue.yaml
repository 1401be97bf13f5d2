# Written by a bot, in the style 'raider'.
repair:
- unit: deputy-3
  parts: [tires]
raise: [command]
raids:
- target: gold
  asset: intelligence
  units: {green-marshal-2: driver-2}
  tactics: {break_off: never}
  screen:
    units: {sledge-1: cyclist-scout-1}
- target: gold
  asset: repair
  units: {cutter-1: driver-3}
  tactics: {break_off: never}
- target: green
  asset: repair
  units: {cutter-2: driver-4, cutter-3: driver-1, cutter-4: driver-5, deputy-1: driver-6, deputy-2: driver-7}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-3: driver-8}
    dropped: 500
