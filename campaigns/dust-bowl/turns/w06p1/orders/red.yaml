# Written by a bot, in the style 'raider'.
reload: [salamander-3, bunker-3, bunker-8]
repair:
- unit: salamander-3
  parts: [rr-2, armor-front]
recruit:
  driver-13:
    name: Nell Galvez
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
raids:
- target: gold
  asset: supply
  units:
    wrecking-ball-5: [driver-6]
    cutter-7: [driver-13]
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
  personnel:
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
