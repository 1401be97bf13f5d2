# Written by a bot, in the style 'warden'.
reload: [salamander-2, wrecking-ball-1]
repair:
- unit: salamander-2
  parts: [rr-1, armor-front, armor-back]
- unit: wrecking-ball-1
  parts: [armor-back]
raids:
- target: gold
  asset: repair
  units:
    kestrels-hammer-4: [driver-1]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
- target: gold
  asset: command
  units:
    wrecking-ball-2: [driver-3]
    undertaker-1: [driver-5, driver-8]
patrols:
- units:
    cutter-1: [driver-7]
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
      bunker-8: [gunner-8]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-2: [driver-6]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
