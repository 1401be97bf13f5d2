# Written by a bot, in the style 'hijacker'.
sell: [red-cutter-3]
reload: [looking-glass-1, bunker-1, bunker-2, bunker-3, bunker-4, bunker-5, bunker-6, bunker-7]
repair:
- unit: looking-glass-1
  parts: [armor-right, tires]
recruit:
  driver-10:
    name: Lupe Maddox
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [command]
buy:
  sunspot: {design: sunspot, count: 1}
call_outs:
- {by: driver-3, target: kestrels/dutch, vehicle: sunspot-1, pledge: 2000}
raids:
- target: kestrels
  asset: personnel
  units:
    red-salamander-2: [driver-9]
- target: kestrels
  asset: supply
  units:
    sunspot-2: [driver-2]
    marshal-2: [driver-4]
patrols:
- units:
    sunspot-1: [driver-7]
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
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-10]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
