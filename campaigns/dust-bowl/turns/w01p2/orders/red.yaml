# Written by a bot, in the style 'raider'.
reload: [salamander-1, salamander-2, wrecking-ball-1, bunker-1, bunker-3, bunker-5, bunker-6]
repair:
- unit: salamander-2
  parts: [rr-2, armor-front]
- unit: wrecking-ball-1
  parts: [armor-back]
raids:
- target: gold
  asset: personnel
  units:
    cutter-2: [driver-2]
    cutter-4: [driver-3]
    salamander-1: [driver-1]
patrols:
- units:
    cutter-1: [driver-6]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
  personnel:
    units:
      bunker-3: [gunner-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
