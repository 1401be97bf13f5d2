# Written by a bot, in the style 'hijacker'.
reload: [deputy-2, deputy-3]
call_outs:
- {by: driver-3, target: blue/driver-7, vehicle: marshal-3, pledge: 2000}
answers:
  driver-4: {accept: true, vehicle: marshal-3}
defend:
  command:
    units: {deputy-2: driver-3, deputy-3: driver-6}
    dropped: 500
scouts:
  units: {marshal-4: gunner-4, gnat-1: cyclist-scout-1}
