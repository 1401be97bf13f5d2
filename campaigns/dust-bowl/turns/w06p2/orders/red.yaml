# Written by a bot, in the style 'raider'.
reload: [salamander-1, bunker-1, bunker-5, bunker-6]
raids:
- target: gold
  asset: supply
  units:
    kestrels-hammer-5: [driver-9]
    wrecking-ball-4: [driver-10]
    cutter-4: [driver-8]
patrols:
- units:
    cutter-1: [driver-11]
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
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      gold-marshal-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
