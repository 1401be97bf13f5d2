# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, looking-glass-1]
repair:
- unit: marshal-2
  parts: [armor-back]
- unit: wrecking-ball-2
  parts: [armor-back, armor-left]
- unit: cutter-2
  parts: [armor-back]
recruit:
  driver-9:
    name: Kit Kessler
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  marshal: {design: marshal, count: 1}
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: intelligence
  units:
    cutter-4: [driver-1]
    marshal-3: [driver-4]
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-5]
    marshal-1: [driver-3]
    cutter-1: [driver-7]
defend:
  command:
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
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-3: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    looking-glass-1: [driver-6]
