# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2, kestrels-hammer-3, bunker-1, bunker-3, bunker-4, bunker-5]
repair:
- unit: red-gold-red-wrecking-ball-2
  parts: [armor-front, armor-back, armor-right]
- unit: kestrels-hammer-3
  parts: [armor-back, armor-left]
recruit:
  driver-11:
    name: Mack Quill
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  sunspot: {design: sunspot, count: 2}
raids:
- target: kestrels
  asset: repair
  units:
    red-salamander-2: [driver-11]
- target: kestrels
  asset: supply
  units:
    sunspot-4: [driver-9]
- target: kestrels
  asset: personnel
  units:
    sunspot-3: [driver-4]
patrols:
- units:
    sunspot-2: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-4]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-1]
      bunker-7: [gunner-7]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-2]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-3]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-10]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
