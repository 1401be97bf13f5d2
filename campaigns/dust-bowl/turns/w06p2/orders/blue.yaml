# Written by a bot, in the style 'warden'.
reload: [undertaker-1, wrecking-ball-1]
answers:
  driver-3: {accept: true, vehicle: salamander-2}
raids:
- target: gold
  asset: personnel
  units:
    wrecking-ball-1: [driver-4]
    undertaker-1: [driver-5]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-1: [scout-4]
    dropped: 500
  personnel:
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
      red-gold-kestrels-hammer-2: [scout-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
