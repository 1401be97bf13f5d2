# Written by a bot, in the style 'hijacker'.
sell: [kestrels-hammer-4, red-cutter-2]
reload: [blue-salamander-1, bunker-2, bunker-3, bunker-6, bunker-7]
repair:
- unit: blue-salamander-1
  parts: [armor-front]
recruit:
  driver-10:
    name: Lupe Maddox
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  sunspot: {design: sunspot, count: 2}
raids:
- target: red
  asset: supply
  units:
    sunspot-3: [driver-8]
- target: kestrels
  asset: supply
  units:
    sunspot-2: [driver-6]
    marshal-1: [driver-10]
patrols:
- units:
    sunspot-1: [driver-3]
defend:
  personnel:
    units:
      bunker-1: [gunner-2]
      bunker-5: [gunner-4]
      bunker-6: [gunner-5]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-7]
      bunker-7: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-3: [gunner-1]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-3]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
