# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-1, bunker-3]
repair:
- unit: cutter-3
  parts: [armor-front, armor-under]
- unit: looking-glass-1
  parts: [vmg-2, armor-front]
raids:
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-2: [driver-1]
    cutter-4: [driver-2]
    marshal-2: [driver-4]
- target: red
  asset: command
  units:
    wrecking-ball-1: [driver-7]
    cutter-2: [driver-6]
    marshal-1: [driver-3]
    marshal-3: [driver-5]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  command:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
