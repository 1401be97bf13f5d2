# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, bunker-1, bunker-4, bunker-5]
repair:
- unit: marshal-1
  parts: [armor-right]
- unit: marshal-3
  parts: [armor-front]
recruit:
  driver-10:
    name: Lupe Maddox
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
equip:
  driver-3: [improved-body-armor]
raise: [command]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
raids:
- target: red
  asset: repair
  units:
    wrecking-ball-3: [driver-5]
    cutter-2: [driver-6]
- target: red
  asset: supply
  units:
    wrecking-ball-1: [driver-3]
    looking-glass-1: [driver-9]
    cutter-3: [driver-8]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  command:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-7]
scouts:
  units:
    lookout-1: [scout-1]
