# Written by a bot, in the style 'warden'.
reload: [wrecking-ball-1, wrecking-ball-2]
raids:
- target: gold
  asset: supply
  units:
    wrecking-ball-1: [driver-1]
    wrecking-ball-2: [driver-6]
    salamander-1: [driver-3]
    cutter-2: [driver-2]
  screen:
    units:
      lookout-3: [scout-4]
patrols:
- units:
    cutter-1: [driver-7]
defend:
  intelligence:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      undertaker-1: [driver-5]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      cutter-3: [scout-3]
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
      salamander-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
