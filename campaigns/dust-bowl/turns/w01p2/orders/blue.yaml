# Written by a bot, in the style 'warden'.
reload: [salamander-1, salamander-2, wrecking-ball-1, bunker-3]
repair:
- unit: salamander-2
  parts: [armor-back]
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-1: [driver-6]
    salamander-1: [driver-1]
    cutter-1: [driver-2]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-2: [driver-3]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
  repair:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      undertaker-1: [driver-4, driver-7]
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
