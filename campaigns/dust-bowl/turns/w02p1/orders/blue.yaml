# Written by a bot, in the style 'raider'.
sell: [gnat-1]
pay_ransom: [driver-1]
repair:
- unit: deputy-3
  parts: [armor-back, armor-left, tires]
- unit: green-deputy-1
  parts: [armor-front, armor-left]
strip:
  green-marshal-1: [beam]
raise: [command]
raids:
- target: red
  asset: supply
  units: {green-marshal-2: driver-3}
  tactics: {break_off: never}
- target: gold
  asset: supply
  units: {cutter-2: driver-2}
  tactics: {break_off: never}
- target: red
  asset: personnel
  units: {cutter-3: driver-1, cutter-4: driver-4, sledge-1: driver-5, deputy-1: driver-6, deputy-2: driver-7}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
