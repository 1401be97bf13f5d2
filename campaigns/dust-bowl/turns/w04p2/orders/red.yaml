# Written by a bot, in the style 'raider'.
pay_ransom: [driver-4]
repair:
- unit: cutter-4
  parts: [armor-back]
raids:
- target: gold
  asset: supply
  units:
    salamander-1: [driver-5]
    cutter-1: [driver-4]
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
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
