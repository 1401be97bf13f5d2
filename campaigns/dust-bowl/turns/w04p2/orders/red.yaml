# Written by a bot, in the style 'raider'.
reload: [kestrels-hammer-2, gold-wrecking-ball-1]
repair:
- unit: cutter-2
  parts: [drivetrain, laser, armor-front]
raids:
- target: gold
  asset: command
  units:
    kestrels-hammer-2: [driver-1]
    gold-wrecking-ball-2: [driver-7]
- target: gold
  asset: personnel
  units:
    gold-wrecking-ball-1: [driver-6]
    gold-red-wrecking-ball-2: [driver-5]
patrols:
- units:
    cutter-1: [driver-8]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
  repair:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      gold-cutter-3: [driver-9]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
