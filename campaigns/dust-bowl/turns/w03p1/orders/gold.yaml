# Written by a bot, in the style 'hijacker'.
reload: [deputy-1, deputy-2]
buy:
  marshal: {design: marshal, count: 1}
call_outs:
- {by: driver-2, target: red/driver-1, vehicle: marshal-2, pledge: 2000}
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-2, marshal-3: driver-3, marshal-4: driver-4}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: green
  asset: personnel
  units: {marshal-5: driver-5, deputy-1: driver-6, deputy-2: gunner-4}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
