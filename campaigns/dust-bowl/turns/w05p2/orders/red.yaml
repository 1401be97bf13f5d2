# Written by a bot, in the style 'raider'.
reload: [bunker-3]
raids:
- target: kestrels
  asset: command
  units:
    wrecking-ball-4: [driver-11]
    salamander-3: [driver-6]
    cutter-3: [driver-12]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
