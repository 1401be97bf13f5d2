# Written by a bot, in the style 'warden'.
sell: [anti-tank-gun, anti-tank-gun, kestrels-hammer-1]
reload: [salamander-1, salamander-2]
repair:
- unit: kestrels-talon-1
  parts: [drivetrain, laser, armor-front]
equip:
  driver-4: [improved-body-armor]
buy:
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-3]
    salamander-2: [driver-2]
    cutter-2: [driver-4]
    wrecking-ball-2: [driver-5]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
patrols:
- units:
    cutter-1: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      undertaker-1: [driver-6]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
