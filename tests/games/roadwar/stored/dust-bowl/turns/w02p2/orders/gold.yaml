# Written by a bot, in the style 'hijacker'.
reload: [deputy-2, bunker-5]
raids:
- target: blue
  asset: personnel
  units: {marshal-1: driver-1, marshal-2: driver-2}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: green
  asset: intelligence
  units: {marshal-3: driver-3, marshal-4: driver-4, deputy-2: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
