# Written by a bot, in the style 'raider'.
reload: [kestrels-hammer-2]
pay_ransom: [driver-1]
repair:
- unit: kestrels-hammer-2
  parts: [armor-back]
- unit: cutter-1
  parts: [armor-front]
- unit: cutter-4
  parts: [armor-front, armor-back]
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
  repair:
    units:
      bunker-3: [gunner-3]
  personnel:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      gold-wrecking-ball-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
