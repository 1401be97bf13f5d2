# Written by a bot, in the style 'hijacker'.
sell: [red-cutter-3, looking-glass-1, kestrels-talon-2]
reload: [wrecking-ball-1, wrecking-ball-2, kestrels-hammer-3, blue-wrecking-ball-2, bunker-2, bunker-7]
repair:
- unit: marshal-1
  parts: [armor-back]
- unit: marshal-2
  parts: [armor-back, armor-right]
- unit: kestrels-hammer-3
  parts: [armor-front]
recruit:
  driver-9:
    name: Kit Kessler
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [supply, personnel]
raids:
- target: kestrels
  asset: intelligence
  units:
    wrecking-ball-2: [driver-8]
    blue-wrecking-ball-2: [driver-6]
- target: red
  asset: command
  units:
    wrecking-ball-1: [driver-3]
    kestrels-hammer-4: [driver-4]
    kestrels-hammer-2: [driver-5]
patrols:
- units:
    cutter-1: [driver-7]
defend:
  repair:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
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
      cutter-2: [driver-9]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
