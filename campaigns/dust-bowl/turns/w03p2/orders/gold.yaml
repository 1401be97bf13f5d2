# Written by a bot, in the style 'hijacker'.
repair:
- unit: marshal-3
  parts: [tires]
call_outs:
- {by: driver-6, target: blue/driver-4, vehicle: marshal-4, pledge: 2000}
raids:
- target: blue
  asset: command
  units: {marshal-3: driver-6, marshal-4: driver-1, deputy-1: driver-2}
  screen:
    units: {blue-cutter-1: driver-3, gnat-2: cyclist-scout-1}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
