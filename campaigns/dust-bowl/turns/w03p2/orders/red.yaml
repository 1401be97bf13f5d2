# Written by a bot, in the style 'raider'.
reload: [gold-red-wrecking-ball-2, gold-kestrels-hammer-2, bunker-2, bunker-7]
repair:
- unit: gold-kestrels-hammer-2
  parts: [armor-back]
- unit: cutter-4
  parts: [armor-front]
raids:
- target: gold
  asset: command
  units:
    gold-red-wrecking-ball-2: [driver-6]
    salamander-1: [driver-3]
    cutter-2: [driver-4]
patrols:
- units:
    cutter-1: [driver-5]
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
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
