# Written by a bot, in the style 'raider'.
sell: [anti-tank-gun, anti-tank-gun, kestrels-red-wrecking-ball-1]
reload: [kestrels-hammer-2, gold-wrecking-ball-1]
repair:
- unit: gold-wrecking-ball-1
  parts: [armor-back, armor-right]
recruit:
  driver-9:
    name: Juno Coyle
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [supply]
raids:
- target: gold
  asset: intelligence
  units:
    cutter-3: [driver-2]
- target: gold
  asset: repair
  units:
    kestrels-hammer-2: [driver-6]
    cutter-4: [driver-7]
patrols:
- units:
    cutter-1: [driver-5]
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
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
