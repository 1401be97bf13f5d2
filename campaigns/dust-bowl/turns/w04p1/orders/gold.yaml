# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2]
repair:
- unit: marshal-1
  parts: [armor-right]
- unit: marshal-2
  parts: [armor-left]
strip:
  red-cutter-3: [laser]
raise: [personnel]
buy:
  sunspot: {design: sunspot, count: 1}
raids:
- target: kestrels
  asset: repair
  units:
    red-salamander-2: [driver-7]
- target: kestrels
  asset: personnel
  units:
    looking-glass-1: [driver-2]
    cutter-2: [driver-4]
patrols:
- units:
    sunspot-1: [driver-5]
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
      cutter-1: [driver-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
