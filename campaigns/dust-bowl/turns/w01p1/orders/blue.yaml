# Written by a bot, in the style 'warden'.
raids:
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-4]
    wrecking-ball-2: [driver-5]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
patrols:
- units:
    cutter-1: [driver-6]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      salamander-2: [driver-2]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      undertaker-1: [driver-3, gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      cutter-2: [driver-7]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
