# Written by a bot, in the style 'warden'.
reload: [red-salamander-2, salamander-3, bunker-1, bunker-2, bunker-5, bunker-6, bunker-7, bunker-8]
raids:
- target: kestrels
  asset: personnel
  units:
    gold-sunspot-1: [driver-10]
    gold-wrecking-ball-1: [driver-12]
    red-salamander-2: [driver-8]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-3: [scout-1]
    dropped: 500
  personnel:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      red-cutter-2: [scout-2]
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
      salamander-2: [driver-11]
scouts:
  units:
    lookout-1: [scout-3]
