# Written by a bot, in the style 'raider'.
reload: [wrecking-ball-4]
repair:
- unit: kestrels-talon-5
  parts: [laser, armor-front, tires]
raids:
- target: gold
  asset: supply
  units:
    wrecking-ball-4: [driver-4]
    salamander-1: [driver-5]
    cutter-4: [driver-9]
patrols:
- units:
    cutter-1: [driver-10]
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
      kestrels-talon-3: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
