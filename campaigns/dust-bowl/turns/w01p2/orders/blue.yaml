# Written by a bot, in the style 'raider'.
reload: [deputy-1, deputy-2, deputy-3, bunker-1, bunker-2, bunker-3]
repair:
- unit: deputy-1
  parts: [armor-left]
- unit: deputy-2
  parts: [armor-back]
strip:
  green-marshal-1: [beam]
  green-deputy-1: [gun, spikes]
prisoners:
  green/driver-3: {ransom: 2000}
raids:
- target: red
  asset: repair
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: gold
  asset: repair
  units: {cutter-4: driver-4}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-3: driver-5, sledge-1: driver-6}
    dropped: 500
