# Written by a bot, in the style 'hijacker'.
call_outs:
- {by: driver-1, target: green/driver-5, vehicle: marshal-1, pledge: 2000}
defend:
  command:
    units: {marshal-1: driver-1, marshal-4: driver-4}
    dropped: 500
