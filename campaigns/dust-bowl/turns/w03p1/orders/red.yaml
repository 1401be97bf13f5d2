# Written by a bot, in the style 'hijacker'.
call_outs:
- {by: driver-1, target: blue/driver-2, vehicle: marshal-1, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {marshal-1: driver-1, marshal-3: driver-3, marshal-4: driver-4, deputy-2: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
