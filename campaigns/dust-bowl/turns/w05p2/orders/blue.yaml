# Written by a bot, in the style 'warden'.
reload: [wrecking-ball-1, bunker-3]
repair:
- unit: wrecking-ball-1
  parts: [tires]
answers:
  driver-1: {accept: true, vehicle: salamander-3}
raids:
- target: kestrels
  asset: intelligence
  units:
    kestrels-hammer-4: [driver-8]
    undertaker-1: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      cutter-2: [scout-4]
    dropped: 500
  personnel:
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
      cutter-1: [scout-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
