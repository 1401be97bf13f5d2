# Written by a bot, in the style 'warden'.
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-2: [driver-5]
    salamander-2: [driver-2]
    cutter-2: [driver-7]
- target: kestrels
  asset: intelligence
  units:
    wrecking-ball-1: [driver-4]
    salamander-1: [driver-1]
    cutter-1: [driver-6]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      undertaker-1: [driver-3, gunner-9]
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
