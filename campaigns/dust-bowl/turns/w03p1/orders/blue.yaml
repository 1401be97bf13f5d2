# Written by a bot, in the style 'warden'.
sell: [kestrels-talon-3]
reload: [salamander-2, wrecking-ball-1]
raise: [command]
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-3]
    wrecking-ball-2: [driver-6]
- target: kestrels
  asset: command
  units:
    kestrels-hammer-4: [driver-7]
    salamander-2: [driver-2]
    undertaker-1: [driver-5]
patrols:
- units:
    cutter-1: [driver-4]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-2: [scout-3]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      kestrels-talon-1: [scout-4]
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
      salamander-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
