# Written by a bot, in the style 'warden'.
reload: [salamander-2, wrecking-ball-1]
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-6]
    salamander-2: [driver-4]
    cutter-2: [driver-8]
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
      bunker-8: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-3: [scout-1]
scouts:
  units:
    lookout-1: [scout-2]
    gnat-1: [scout-3]
