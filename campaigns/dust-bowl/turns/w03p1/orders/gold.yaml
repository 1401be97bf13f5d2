# Written by a bot, in the style 'hijacker'.
reload: [red-wrecking-ball-2, looking-glass-1, bunker-3]
recruit:
  driver-9:
    name: Kit Kessler
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [command, supply]
raids:
- target: kestrels
  asset: repair
  units:
    red-salamander-2: [driver-3]
    marshal-1: [driver-7]
- target: kestrels
  asset: supply
  units:
    red-wrecking-ball-2: [driver-8]
    cutter-3: [driver-9]
- target: red
  asset: supply
  units:
    wrecking-ball-2: [driver-5]
    cutter-2: [driver-4]
patrols:
- units:
    cutter-1: [driver-2]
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
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
