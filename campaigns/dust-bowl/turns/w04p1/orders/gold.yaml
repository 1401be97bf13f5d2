# Written by a bot, in the style 'hijacker'.
sell: [blue-cutter-3, cutter-1, cutter-2]
reload: [red-gold-red-wrecking-ball-2, bunker-1, bunker-2, bunker-4, bunker-5, bunker-6, bunker-7]
repair:
- unit: marshal-1
  parts: [armor-right]
- unit: red-gold-red-wrecking-ball-2
  parts: [armor-back, armor-right]
strip:
  red-cutter-2: [laser]
raise: [personnel]
buy:
  sunspot: {design: sunspot, count: 1}
prisoners:
  red/driver-4: {ransom: 10000}
  blue/driver-7: {ransom: 10000}
raids:
- target: kestrels
  asset: intelligence
  units:
    marshal-2: [driver-6]
- target: red
  asset: supply
  units:
    sunspot-1: [driver-3]
    blue-salamander-1: [driver-8]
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
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
