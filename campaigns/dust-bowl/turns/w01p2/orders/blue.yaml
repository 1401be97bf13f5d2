# Written by a bot, in the style 'raider'.
reload: [deputy-1, deputy-2, deputy-3, green-deputy-1, bunker-1, bunker-2, bunker-3]
repair:
- unit: green-marshal-2
  parts: [armor-back]
- unit: cutter-2
  parts: [beam, armor-front]
- unit: deputy-2
  parts: [armor-back, armor-right]
prisoners:
  green/driver-3: {ransom: 2000}
raids:
- target: gold
  asset: intelligence
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1, green-deputy-1: driver-7}
- target: red
  asset: repair
  units: {cutter-4: driver-2}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-4, deputy-3: driver-5}
    dropped: 500
  personnel:
    units: {sledge-1: driver-6}
