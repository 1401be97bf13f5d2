# Written by a bot, in the style 'warden'.
reload: [salamander-3, gold-wrecking-ball-1, bunker-4]
repair:
- unit: salamander-3
  parts: [armor-front]
raids:
- target: kestrels
  asset: command
  units:
    gold-wrecking-ball-1: [driver-11]
    red-salamander-2: [driver-10]
    cutter-2: [driver-6]
defend:
  intelligence:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
      cutter-3: [scout-1]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
      red-cutter-2: [scout-2]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
      bunker-9: [gunner-9]
    dropped: 500
  supply:
    units:
      salamander-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-3]
