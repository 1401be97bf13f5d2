# Written by a bot, in the style 'raider'.
reload: [bunker-3, bunker-8]
repair:
- unit: cutter-2
  parts: [armor-back, armor-left]
recruit:
  driver-9:
    name: Juno Coyle
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
raids:
- target: gold
  asset: intelligence
  units:
    cutter-3: [driver-6]
- target: kestrels
  asset: repair
  units:
    wrecking-ball-3: [driver-2]
    cutter-5: [driver-9]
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
      bunker-8: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-2: [driver-7]
scouts:
  units:
    lookout-1: [scout-1]
