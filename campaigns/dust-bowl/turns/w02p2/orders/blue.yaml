# Written by a bot, in the style 'warden'.
reload: [salamander-1, wrecking-ball-1]
repair:
- unit: wrecking-ball-1
  parts: [armor-left]
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-3: [driver-2]
    salamander-2: [driver-4]
    cutter-1: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      undertaker-1: [driver-6, driver-8]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      cutter-2: [driver-3]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
