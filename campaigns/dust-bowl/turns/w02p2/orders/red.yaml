# Written by a bot, in the style 'hijacker'.
repair:
- unit: deputy-2
  parts: [tires]
call_outs:
- {by: driver-1, target: blue/driver-3, vehicle: marshal-1, pledge: 2000}
raids:
- target: blue
  asset: intelligence
  units: {marshal-1: driver-1}
  screen:
    units: {deputy-2: driver-6, gnat-1: cyclist-scout-1}
- target: gold
  asset: personnel
  units: {marshal-2: driver-2, marshal-3: driver-3}
- target: green
  asset: personnel
  units: {marshal-4: driver-4, deputy-1: driver-5}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
