# Written by a bot, in the style 'hijacker'.
sell: [kestrels-gold-cutter-4]
reload: [bunker-3, bunker-4]
recruit:
  driver-12:
    name: Nadia Petrov
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-13:
    name: Otis Jessup
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  looking-glass: {design: looking-glass, count: 1}
  sunspot: {design: sunspot, count: 1}
raids:
- target: kestrels
  asset: intelligence
  units:
    cutter-3: [driver-13]
- target: blue
  asset: personnel
  units:
    red-wrecking-ball-3: [driver-10]
- target: kestrels
  asset: command
  units:
    sunspot-1: [driver-7]
    marshal-3: [driver-11]
defend:
  repair:
    units:
      bunker-1: [gunner-4]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      kestrels-talon-1: [scout-1]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-1]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-2]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-3]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-12]
