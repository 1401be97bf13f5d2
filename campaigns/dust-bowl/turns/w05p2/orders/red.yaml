# Written by a bot, in the style 'raider'.
reload: [gold-red-wrecking-ball-2, gold-wrecking-ball-2]
repair:
- unit: gold-wrecking-ball-1
  parts: [atg-2, armor-front, armor-back, armor-left]
raids:
- target: kestrels
  asset: intelligence
  units:
    gold-wrecking-ball-2: [driver-8]
    gold-marshal-1: [driver-6]
- target: gold
  asset: personnel
  units:
    kestrels-hammer-2: [driver-5]
    gold-red-wrecking-ball-2: [driver-7]
patrols:
- units:
    cutter-1: [driver-9]
defend:
  intelligence:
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
  command:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-2: [driver-10]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
