# Written by a bot, in the style 'hijacker'.
reload: [kestrels-hammer-3, kestrels-hammer-2, looking-glass-1]
repair:
- unit: kestrels-hammer-2
  parts: [armor-back, armor-left, tires]
- unit: kestrels-hammer-4
  parts: [drivetrain, armor-back]
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-2: [driver-5]
    marshal-1: [driver-3]
- target: kestrels
  asset: repair
  units:
    wrecking-ball-1: [driver-8]
    kestrels-hammer-3: [driver-6]
patrols:
- units:
    cutter-1: [driver-7]
defend:
  repair:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
