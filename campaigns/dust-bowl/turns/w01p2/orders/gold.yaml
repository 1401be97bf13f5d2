# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2, wrecking-ball-1, red-wrecking-ball-2, looking-glass-1, bunker-1, bunker-4, bunker-5, bunker-6]
repair:
- unit: wrecking-ball-1
  parts: [armor-back, armor-right]
- unit: red-wrecking-ball-2
  parts: [armor-back, armor-right]
- unit: red-salamander-2
  parts: [armor-front, tires]
prisoners:
  red/driver-2: {ransom: 10000}
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-2: [driver-3]
    looking-glass-1: [driver-7]
    cutter-2: [driver-5]
    cutter-3: [driver-6]
patrols:
- units:
    cutter-1: [driver-4]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      marshal-2: [driver-2]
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
      marshal-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
