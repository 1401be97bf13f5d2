# Written by a bot, in the style 'hijacker'.
reload: [deputy-1, deputy-2, green-deputy-1]
prisoners:
  green/driver-6: {ransom: 5000}
raids:
- target: blue
  asset: intelligence
  units: {marshal-1: driver-1}
- target: green
  asset: supply
  units: {marshal-2: driver-2, marshal-3: driver-3}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-4, deputy-1: cyclist-scout-1}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
