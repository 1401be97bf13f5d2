# Written by a bot, in the style 'raider'.
reload: [wrecking-ball-3]
repair:
- unit: cutter-2
  parts: [armor-front, armor-under]
- unit: cutter-3
  parts: [armor-front, armor-back, armor-under]
recruit:
  driver-11:
    name: Lottie Eckhart
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  salamander: {design: salamander, count: 1}
raids:
- target: kestrels
  asset: intelligence
  units:
    salamander-3: [driver-1]
- target: gold
  asset: intelligence
  units:
    wrecking-ball-3: [driver-10]
defend:
  repair:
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
  command:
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
