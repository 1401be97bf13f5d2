# Written by a bot, in the style 'warden'.
reload: [salamander-3, salamander-4]
raids:
- target: gold
  asset: personnel
  units:
    salamander-4: [driver-9]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-1: [scout-4]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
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
      wrecking-ball-1: [scout-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
