# Written by a bot, in the style 'raider'.
reload: [salamander-1, salamander-2, wrecking-ball-1, bunker-3]
raids:
- target: kestrels
  asset: supply
  units:
    cutter-2: [driver-6]
    cutter-4: [driver-8]
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-3]
    cutter-3: [driver-7]
    salamander-1: [driver-1]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
    dropped: 500
  supply:
    units:
      salamander-2: [driver-2]
scouts:
  units:
    lookout-1: [scout-1]
