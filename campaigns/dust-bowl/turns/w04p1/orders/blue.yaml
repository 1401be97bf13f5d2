# Written by a bot, in the style 'warden'.
reload: [salamander-2, undertaker-1, wrecking-ball-1, gold-wrecking-ball-2, gold-kestrels-hammer-3, gold-wrecking-ball-1]
pay_ransom: [driver-3]
repair:
- unit: salamander-2
  parts: [armor-front]
- unit: gold-wrecking-ball-2
  parts: [armor-front, armor-back]
- unit: gold-kestrels-hammer-3
  parts: [armor-left]
- unit: gold-wrecking-ball-1
  parts: [armor-back]
buy:
  salamander: {design: salamander, count: 1}
prisoners:
  gold/driver-4: {ransom: 8000}
raids:
- target: gold
  asset: command
  units:
    wrecking-ball-1: [driver-4]
    salamander-3: [driver-1]
    cutter-2: [driver-5]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
patrols:
- units:
    cutter-1: [driver-2]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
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
      undertaker-1: [driver-3, driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
