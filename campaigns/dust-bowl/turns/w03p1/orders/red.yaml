# Written by a bot, in the style 'raider'.
reload: [salamander-2, wrecking-ball-3, bunker-1, bunker-4, bunker-5]
repair:
- unit: salamander-2
  parts: [armor-front, tires]
- unit: wrecking-ball-3
  parts: [atg-1, atg-2, armor-front]
recruit:
  driver-10:
    name: Kenji Drummond
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: command
  units:
    cutter-6: [driver-2]
- target: kestrels
  asset: intelligence
  units:
    cutter-2: [driver-7]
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
      bunker-8: [gunner-8]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    cutter-3: [driver-6]
