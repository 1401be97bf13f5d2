# Written by a bot, in the style 'hijacker'.
reload: [looking-glass-1, bunker-2, bunker-7, bunker-8]
repair:
- unit: red-wrecking-ball-3
  parts: [armor-front, armor-under, tires]
- unit: cutter-3
  parts: [laser, armor-front, armor-back, tires]
raids:
- target: kestrels
  asset: command
  units:
    looking-glass-1: [driver-3]
    wrecking-ball-3: [driver-6]
    marshal-3: [driver-7]
    kestrels-talon-1: [driver-11]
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
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-10]
scouts:
  units:
    lookout-1: [scout-1]
