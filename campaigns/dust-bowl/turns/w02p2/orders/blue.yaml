# Written by a bot, in the style 'warden'.
reload: [salamander-2, wrecking-ball-1, wrecking-ball-2, kestrels-hammer-4, bunker-2, bunker-7, bunker-8]
repair:
- unit: kestrels-hammer-4
  parts: [armor-front, armor-under, tires]
strip:
  kestrels-talon-3: [laser]
prisoners:
  kestrels/edie: {ransom: 8000}
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-1: [driver-5]
    salamander-2: [driver-1]
    cutter-2: [driver-4]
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
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      undertaker-1: [driver-3]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
      wrecking-ball-2: [driver-6]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
      kestrels-talon-1: [scout-3]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-2]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
