# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, bunker-3]
repair:
- unit: wrecking-ball-1
  parts: [armor-left, armor-under]
- unit: wrecking-ball-2
  parts: [armor-back]
- unit: cutter-1
  parts: [armor-front]
strip:
  kestrels-talon-2: [laser]
raise: [command]
raids:
- target: red
  asset: command
  units:
    red-wrecking-ball-2: [driver-1]
    cutter-3: [driver-2]
- target: kestrels
  asset: intelligence
  units:
    kestrels-hammer-3: [driver-4]
    looking-glass-1: [driver-5]
    marshal-1: [driver-3]
patrols:
- units:
    cutter-2: [driver-6]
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
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  command:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
