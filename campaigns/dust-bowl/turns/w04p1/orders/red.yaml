# Written by a bot, in the style 'raider'.
reload: [gold-wrecking-ball-1, gold-wrecking-ball-2, bunker-2, bunker-3, bunker-7]
pay_ransom: [driver-2]
repair:
- unit: gold-red-wrecking-ball-2
  parts: [armor-left]
- unit: gold-wrecking-ball-2
  parts: [armor-back, armor-right]
- unit: gold-cutter-3
  parts: [laser, armor-front, tires]
equip:
  driver-6: [improved-body-armor]
prisoners:
  gold/driver-9: {ransom: 6000}
raids:
- target: gold
  asset: repair
  units:
    kestrels-hammer-2: [driver-1]
- target: kestrels
  asset: command
  units:
    gold-wrecking-ball-1: [driver-6]
    cutter-4: [driver-2]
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
  intelligence:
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
