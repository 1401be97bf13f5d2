# Written by a bot, in the style 'hijacker'.
reload: [deputy-1, deputy-2]
repair:
- unit: marshal-1
  parts: [armor-front, armor-back]
- unit: deputy-1
  parts: [armor-back, armor-right, tires]
raids:
- target: gold
  asset: supply
  units: {marshal-2: driver-1, marshal-3: driver-2}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: gold
  asset: intelligence
  units: {marshal-4: driver-3}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-4}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
