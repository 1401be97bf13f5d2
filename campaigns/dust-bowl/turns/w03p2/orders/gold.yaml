# Written by a bot, in the style 'hijacker'.
reload: [blue-salamander-1, wrecking-ball-1, wrecking-ball-2, kestrels-hammer-4, blue-wrecking-ball-2, red-wrecking-ball-3, bunker-2, bunker-3, bunker-4, bunker-7]
repair:
- unit: blue-wrecking-ball-2
  parts: [armor-back, armor-left, armor-right]
- unit: red-wrecking-ball-3
  parts: [armor-back]
- unit: blue-salamander-1
  parts: [tires]
prisoners:
  blue/driver-3: {ransom: 10000}
raids:
- target: blue
  asset: supply
  units:
    kestrels-hammer-3: [driver-9]
    wrecking-ball-1: [driver-4]
    wrecking-ball-2: [driver-7]
    marshal-2: [driver-6]
patrols:
- units:
    marshal-1: [driver-3]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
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
      blue-salamander-1: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
