# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, wrecking-ball-3, looking-glass-1, bunker-4]
repair:
- unit: cutter-2
  parts: [armor-front, armor-under, tires]
call_outs:
- {by: driver-3, target: blue/driver-4, vehicle: marshal-1, pledge: 2000}
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-8]
    wrecking-ball-3: [driver-6]
    cutter-3: [driver-10]
    marshal-1: [driver-5]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      cutter-1: [driver-9]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
      looking-glass-1: [scout-1]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
    dropped: 500
  supply:
    units:
      marshal-3: [driver-7]
