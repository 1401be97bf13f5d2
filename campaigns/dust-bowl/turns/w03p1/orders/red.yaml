# Written by a bot, in the style 'hijacker'.
reload: [deputy-1]
answers:
  driver-1: {accept: true, vehicle: marshal-1}
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-2, marshal-3: driver-3}
  screen:
    units: {deputy-2: driver-6, gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-4, deputy-1: driver-5}
    dropped: 500
