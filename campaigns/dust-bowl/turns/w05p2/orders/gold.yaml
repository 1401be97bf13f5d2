# Written by a bot, in the style 'hijacker'.
reload: [bunker-3]
repair:
- unit: marshal-3
  parts: [armor-front, armor-back, armor-under]
raids:
- target: kestrels
  asset: command
  units:
    red-wrecking-ball-3: [driver-11]
    kestrels-talon-1: [driver-12]
    cutter-1: [driver-10]
defend:
  intelligence:
    units:
      bunker-1: [gunner-4]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-1]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  command:
    units:
      bunker-3: [gunner-2]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-3]
    dropped: 500
  supply:
    units:
      looking-glass-2: [scout-1]
