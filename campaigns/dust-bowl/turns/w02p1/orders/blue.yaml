# Written by a bot, in the style 'warden'.
reload: [salamander-1, wrecking-ball-1, bunker-4]
repair:
- unit: cutter-1
  parts: [armor-left, tires]
recruit:
  driver-8:
    name: Frankie Delgado
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: intelligence
  units:
    wrecking-ball-3: [driver-3]
    salamander-2: [driver-6]
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-4]
    salamander-1: [driver-1]
    cutter-2: [driver-7]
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
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      undertaker-1: [driver-2, driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
