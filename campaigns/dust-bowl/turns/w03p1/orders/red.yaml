# Written by a bot, in the style 'hijacker'.
call_outs:
- {by: driver-4, target: blue/driver-3, vehicle: marshal-2, pledge: 2000}
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-4, marshal-3: driver-2, marshal-4: driver-3, gold-marshal-1: driver-5}
  screen:
    units: {deputy-1: driver-6, gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-1}
    dropped: 500
