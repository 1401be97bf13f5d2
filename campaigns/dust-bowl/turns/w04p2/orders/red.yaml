# Written by a bot, in the style 'raider'.
reload: [salamander-3, bunker-1, bunker-5, bunker-6]
pay_ransom: [driver-6]
raids:
- target: blue
  asset: supply
  units:
    salamander-3: [driver-6]
    cutter-2: [driver-1]
    cutter-3: [driver-11]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
  intelligence:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
scouts:
  units:
    lookout-1: [scout-1]
