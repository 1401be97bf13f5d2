# Written by a bot, in the style 'warden'.
reload: [salamander-2]
repair:
- unit: cutter-2
  parts: [armor-back]
raids:
- target: gold
  asset: command
  units:
    cutter-3: [driver-7]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
- target: gold
  asset: personnel
  units:
    wrecking-ball-1: [driver-4]
    salamander-2: [driver-1]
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
      bunker-8: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      undertaker-1: [driver-2, driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
