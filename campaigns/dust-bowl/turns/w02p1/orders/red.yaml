# Written by a bot, in the style 'raider'.
reload: [salamander-1, bunker-1, bunker-3, bunker-4, bunker-5]
pay_ransom: [driver-4]
equip:
  driver-3: [improved-body-armor]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
raids:
- target: kestrels
  asset: command
  units:
    wrecking-ball-1: [driver-2]
    wrecking-ball-3: [driver-3]
    salamander-2: [driver-6]
    cutter-2: [driver-5]
patrols:
- units:
    cutter-1: [driver-4]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-4: [driver-8]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-1]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
