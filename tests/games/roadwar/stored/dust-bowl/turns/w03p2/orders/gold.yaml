# Written by a bot, in the style 'hijacker'.
reload: [deputy-2]
call_outs:
- {by: driver-3, target: red/driver-1, vehicle: marshal-3, pledge: 2000}
defend:
  command:
    units: {bunker-5: gunner-3, marshal-3: driver-3, marshal-4: driver-4}
    dropped: 500
scouts:
  units: {deputy-2: driver-6, gnat-1: cyclist-scout-1}
