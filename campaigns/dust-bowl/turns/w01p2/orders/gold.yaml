# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, wrecking-ball-2, red-wrecking-ball-2, kestrels-hammer-3, kestrels-hammer-4, looking-glass-1, bunker-1, bunker-2, bunker-5, bunker-6, bunker-7]
repair:
- unit: kestrels-hammer-3
  parts: [armor-back, armor-right, armor-under, tires]
- unit: looking-glass-1
  parts: [armor-front]
- unit: red-wrecking-ball-2
  parts: [armor-back, tires]
- unit: red-cutter-3
  parts: [tires]
prisoners:
  kestrels/flint: {ransom: 10000}
  red/driver-4: {ransom: 10000}
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-1: [driver-8]
    wrecking-ball-2: [driver-1]
    cutter-3: [driver-6]
    marshal-1: [driver-3]
patrols:
- units:
    cutter-1: [driver-2]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      cutter-2: [driver-5]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
  personnel:
    units:
      bunker-3: [gunner-3]
  supply:
    units:
      marshal-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
