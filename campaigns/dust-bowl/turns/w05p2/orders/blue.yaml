# Written by a bot, in the style 'warden'.
reload: [salamander-3, salamander-4, wrecking-ball-1]
repair:
- unit: wrecking-ball-1
  parts: [armor-front]
raids:
- target: gold
  asset: personnel
  units:
    salamander-2: [driver-4]
- target: gold
  asset: command
  units:
    red-gold-kestrels-hammer-2: [driver-2]
    salamander-4: [driver-5]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-1: [scout-3]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      cutter-2: [scout-4]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
  repair:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      undertaker-1: [driver-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
