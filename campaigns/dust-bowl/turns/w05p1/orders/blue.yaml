# Written by a bot, in the style 'warden'.
reload: [undertaker-1, wrecking-ball-2, kestrels-hammer-4]
repair:
- unit: undertaker-1
  parts: [armor-front, armor-back, armor-left]
- unit: kestrels-hammer-4
  parts: [armor-front]
equip:
  driver-8: [improved-body-armor]
buy:
  salamander: {design: salamander, count: 1}
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-7]
  screen:
    units:
      lookout-3: [scout-4]
- target: kestrels
  asset: repair
  units:
    wrecking-ball-2: [driver-6]
    salamander-2: [driver-3]
patrols:
- units:
    cutter-1: [driver-8]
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
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-3: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
