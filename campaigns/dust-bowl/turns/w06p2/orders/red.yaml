# Written by a bot, in the style 'raider'.
reload: [wrecking-ball-5, bunker-4]
raids:
- target: gold
  asset: personnel
  units:
    wrecking-ball-5: [driver-13]
    salamander-3: [driver-6]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
    dropped: 500
  supply:
    units:
      cutter-7: [scout-1]
