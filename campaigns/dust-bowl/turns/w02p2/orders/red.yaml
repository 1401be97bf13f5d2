# Written by a bot, in the style 'raider'.
reload: [wrecking-ball-3, gold-red-wrecking-ball-2, bunker-1, bunker-4, bunker-5, bunker-6]
repair:
- unit: gold-red-wrecking-ball-2
  parts: [armor-front, armor-back, armor-right]
- unit: cutter-2
  parts: [armor-front, tires]
strip:
  gold-cutter-3: [laser]
prisoners:
  kestrels/greta: {ransom: 6000}
raids:
- target: gold
  asset: command
  units:
    wrecking-ball-3: [driver-3]
    cutter-4: [driver-5]
    salamander-1: [driver-1]
patrols:
- units:
    cutter-1: [driver-4]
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
  intelligence:
    units:
      bunker-3: [gunner-3]
  personnel:
    units:
      bunker-4: [gunner-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
