# Written by a bot, in the style 'raider'.
reload: [bunker-4]
repair:
- unit: cutter-3
  parts: [laser, armor-front, armor-back, tires]
raids:
- target: kestrels
  asset: repair
  units:
    salamander-1: [driver-1]
- target: kestrels
  asset: supply
  units:
    kestrels-hammer-2: [driver-6]
    cutter-4: [driver-2]
patrols:
- units:
    cutter-1: [driver-5]
defend:
  intelligence:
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
  command:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
