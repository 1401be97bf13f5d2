# Written by a bot, in the style 'warden'.
reload: [salamander-1, salamander-2]
repair:
- unit: salamander-1
  parts: [rr-1, armor-front]
buy:
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 1
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: supply
  units:
    wrecking-ball-1: [driver-3]
    wrecking-ball-2: [driver-1]
    cutter-2: [driver-6]
    cutter-3: [driver-7]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
patrols:
- units:
    cutter-1: [driver-2]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      undertaker-1: [driver-5]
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
      salamander-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
