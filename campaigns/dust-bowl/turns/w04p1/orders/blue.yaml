# Written by a bot, in the style 'warden'.
reload: [kestrels-hammer-4]
repair:
- unit: kestrels-hammer-4
  parts: [armor-left]
recruit:
  driver-8:
    name: Frankie Delgado
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raise: [command]
raids:
- target: gold
  asset: repair
  units:
    salamander-2: [driver-5]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
- target: kestrels
  asset: repair
  units:
    wrecking-ball-2: [driver-7]
    undertaker-1: [driver-1]
- target: gold
  asset: intelligence
  units:
    wrecking-ball-1: [driver-3]
    kestrels-talon-1: [driver-4]
patrols:
- units:
    cutter-1: [driver-6]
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
      bunker-8: [gunner-8]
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
      cutter-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
