# Written by a bot, in the style 'hijacker'.
reload: [deputy-2]
repair:
- unit: gold-marshal-1
  parts: [armor-front, armor-back, armor-left, armor-right, tires]
prisoners:
  blue/driver-2: {ransom: 5000}
  gold/driver-1: {ransom: 5000}
raids:
- target: blue
  asset: supply
  units: {marshal-2: driver-2, marshal-3: driver-3}
  screen:
    units: {deputy-1: driver-6, gnat-1: cyclist-scout-1}
- target: gold
  asset: supply
  units: {marshal-4: driver-4, deputy-2: driver-5}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
