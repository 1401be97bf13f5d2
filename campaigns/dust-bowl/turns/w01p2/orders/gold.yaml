# Written by a bot, in the style 'hijacker'.
reload: [deputy-1, deputy-2]
repair:
- unit: marshal-2
  parts: [armor-front, armor-back]
- unit: deputy-1
  parts: [spikes, armor-back]
prisoners:
  blue/driver-1: {ransom: 5000}
raids:
- target: red
  asset: supply
  units: {marshal-3: driver-2, marshal-4: driver-3}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-4}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
