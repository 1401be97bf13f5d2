# Written by a bot, in the style 'hijacker'.
reload: [wrecking-ball-3, bunker-1, bunker-4, bunker-5]
repair:
- unit: wrecking-ball-3
  parts: [armor-back]
- unit: kestrels-talon-1
  parts: [armor-front, armor-right, tires]
strip:
  kestrels-gold-cutter-4: [laser]
recruit:
  driver-11:
    name: Mack Quill
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [personnel]
prisoners:
  kestrels/cass: {ransom: 10000}
  kestrels/flint: {ransom: 10000}
raids:
- target: kestrels
  asset: intelligence
  units:
    cutter-3: [driver-10]
- target: red
  asset: repair
  units:
    cutter-2: [driver-9]
- target: red
  asset: supply
  units:
    looking-glass-1: [driver-11]
    marshal-3: [driver-7]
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
      cutter-1: [driver-6]
scouts:
  units:
    lookout-1: [scout-1]
