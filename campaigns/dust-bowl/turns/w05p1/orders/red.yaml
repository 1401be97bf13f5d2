# Written by a bot, in the style 'raider'.
reload: [salamander-1, bunker-2, bunker-4, bunker-7]
repair:
- unit: kestrels-talon-3
  parts: [drivetrain, laser, armor-front]
recruit:
  driver-10:
    name: Kenji Drummond
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
equip:
  driver-4: [improved-body-armor]
  driver-8: [improved-body-armor]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
raids:
- target: gold
  asset: intelligence
  units:
    salamander-1: [driver-5]
- target: kestrels
  asset: supply
  units:
    wrecking-ball-4: [driver-4]
    cutter-4: [driver-10]
patrols:
- units:
    cutter-1: [driver-9]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  repair:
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
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
