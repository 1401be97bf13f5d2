# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, wrecking-ball-2, looking-glass-1, bunker-4]
repair:
- unit: marshal-1
  parts: [armor-back]
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-2: [driver-5]
    cutter-2: [driver-7]
    marshal-2: [driver-3]
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-4]
    looking-glass-1: [driver-1]
    cutter-3: [driver-8]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
  supply:
    units:
      cutter-1: [driver-6]
scouts:
  units:
    lookout-1: [scout-1]
