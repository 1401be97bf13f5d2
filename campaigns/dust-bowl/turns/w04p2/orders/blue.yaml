# Written by a bot, in the style 'warden'.
reload: [salamander-3, undertaker-1, wrecking-ball-1, red-gold-kestrels-hammer-2]
pay_ransom: [driver-7]
repair:
- unit: wrecking-ball-1
  parts: [armor-back, armor-right]
- unit: red-gold-kestrels-hammer-2
  parts: [armor-front, armor-back]
prisoners:
  red/driver-3: {ransom: 8000}
raids:
- target: gold
  asset: command
  units:
    gold-kestrels-hammer-3: [driver-2]
    salamander-2: [driver-1]
  screen:
    units:
      lookout-3: [scout-4]
- target: gold
  asset: supply
  units:
    gold-wrecking-ball-2: [driver-5]
    gold-wrecking-ball-1: [driver-7]
    salamander-3: [driver-4]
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
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
  personnel:
    units:
      bunker-3: [gunner-3]
  intelligence:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      undertaker-1: [driver-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
