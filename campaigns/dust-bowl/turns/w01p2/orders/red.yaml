# Written by a bot, in the style 'raider'.
reload: [salamander-1]
repair:
- unit: salamander-1
  parts: [armor-front]
- unit: cutter-3
  parts: [armor-front, armor-back, armor-right, armor-under]
raids:
- target: kestrels
  asset: intelligence
  units:
    cutter-1: [driver-1]
    cutter-2: [driver-6]
    cutter-4: [driver-5]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
