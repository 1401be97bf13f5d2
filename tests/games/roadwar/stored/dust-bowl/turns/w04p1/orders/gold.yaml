# Written by a bot, in the style 'hijacker'.
reload: [bunker-5]
raise: [command]
buy:
  deputy: {design: deputy, count: 1}
prisoners:
  blue/driver-2: {ransom: 5000}
call_outs:
- {by: driver-3, target: blue/driver-4, vehicle: marshal-3, pledge: 2000}
raids:
- target: blue
  asset: command
  units: {marshal-3: driver-3, deputy-2: driver-4, deputy-3: driver-6}
  screen:
    units: {marshal-4: gunner-4, gnat-1: cyclist-scout-1}
defend:
  command:
    units: {bunker-5: gunner-3}
    dropped: 500
