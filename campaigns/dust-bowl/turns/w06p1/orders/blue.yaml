# Written by a bot, in the style 'warden'.
reload: [red-salamander-2, gold-wrecking-ball-1]
repair:
- unit: gold-wrecking-ball-1
  parts: [armor-front]
- unit: gold-sunspot-1
  parts: [laser-1, laser-2, armor-front, tires]
recruit:
  driver-12:
    name: Jo Tanaka
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
raids:
- target: red
  asset: repair
  units:
    salamander-3: [driver-11]
- target: gold
  asset: personnel
  units:
    red-salamander-2: [driver-10]
    cutter-3: [driver-12]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      red-cutter-2: [scout-1]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-2]
    gnat-1: [scout-3]
