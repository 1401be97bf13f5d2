# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2, wrecking-ball-1, red-wrecking-ball-2]
repair:
- unit: marshal-1
  parts: [armor-front]
- unit: red-salamander-2
  parts: [armor-front]
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-2: [driver-7]
    looking-glass-1: [driver-2]
    cutter-3: [driver-8]
- target: red
  asset: supply
  units:
    wrecking-ball-1: [driver-6]
    red-wrecking-ball-2: [driver-1]
    cutter-2: [driver-5]
patrols:
- units:
    cutter-1: [driver-4]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
