# Written by a bot, in the style 'raider'.
raids:
- target: gold
  asset: command
  units:
    wrecking-ball-2: [driver-4]
    salamander-2: [driver-2]
    cutter-3: [driver-7]
- target: kestrels
  asset: repair
  units:
    wrecking-ball-1: [driver-3]
    salamander-1: [driver-1]
    cutter-2: [driver-6]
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
  supply:
    units:
      cutter-4: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
