# Written by a bot, in the style 'hijacker'.
call_outs:
- {by: driver-1, target: gold/driver-3, vehicle: marshal-1, pledge: 2000}
raids:
- target: gold
  asset: command
  units: {marshal-1: driver-1, marshal-2: driver-4}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-6}
    dropped: 500
