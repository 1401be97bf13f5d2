# Written by a bot, in the style 'raider'.
sell: [gold-cutter-3]
reload: [salamander-1, wrecking-ball-3, bunker-3]
pay_ransom: [driver-6]
repair:
- unit: salamander-1
  parts: [rr-1, armor-front]
- unit: cutter-1
  parts: [armor-front]
recruit:
  driver-9:
    name: Juno Coyle
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raids:
- target: gold
  asset: command
  units:
    gold-red-wrecking-ball-2: [driver-3]
    wrecking-ball-3: [driver-1]
    cutter-4: [driver-6]
patrols:
- units:
    cutter-2: [driver-5]
defend:
  intelligence:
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
  repair:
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
