# Written by a bot, in the style 'hijacker'.
reload: [deputy-2]
call_outs:
- {by: driver-1, target: blue/driver-1, vehicle: marshal-1, pledge: 2000}
raids:
- target: blue
  asset: repair
  units: {marshal-1: driver-1, marshal-2: driver-4, deputy-2: driver-6}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
