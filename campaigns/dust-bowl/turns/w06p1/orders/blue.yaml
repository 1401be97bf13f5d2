# Written by a bot, in the style 'warden'.
repair:
- unit: wrecking-ball-1
  parts: [armor-front]
recruit:
  driver-9:
    name: Gideon Pruitt
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
equip:
  driver-1: [improved-body-armor]
buy:
  salamander: {design: salamander, count: 1}
raids:
- target: gold
  asset: intelligence
  units:
    salamander-3: [driver-9]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-1: [scout-4]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-4: [scout-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
