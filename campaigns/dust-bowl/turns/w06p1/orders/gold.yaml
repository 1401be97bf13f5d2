# Written by a bot, in the style 'hijacker'.
recruit:
  driver-14:
    name: Pearl Larkin
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-15:
    name: Quinn Navarro
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
  sunspot: {design: sunspot, count: 1}
raids:
- target: blue
  asset: personnel
  units:
    marshal-3: [driver-15]
- target: red
  asset: supply
  units:
    sunspot-2: [driver-14]
defend:
  command:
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
      cutter-5: [scout-1]
