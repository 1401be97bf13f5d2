# Written by a bot, in the style 'raider'.
reload: [kestrels-hammer-2, gold-wrecking-ball-2, bunker-4]
pay_ransom: [driver-3]
buy:
  sunspot: {design: sunspot, count: 2}
raids:
- target: gold
  asset: personnel
  units:
    gold-wrecking-ball-1: [driver-10]
    kestrels-hammer-2: [driver-9]
- target: blue
  asset: supply
  units:
    sunspot-2: [driver-5]
    gold-wrecking-ball-2: [driver-3]
patrols:
- units:
    sunspot-1: [driver-6]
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
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      gold-marshal-1: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
