# Written by a bot, in the style 'hijacker'.
reload: [blue-gold-wrecking-ball-2, blue-gold-wrecking-ball-1, blue-gold-kestrels-hammer-3, bunker-1, bunker-2, bunker-4, bunker-5, bunker-6, bunker-7]
raids:
- target: red
  asset: supply
  units:
    sunspot-3: [driver-8]
- target: red
  asset: personnel
  units:
    sunspot-2: [driver-6]
    marshal-1: [driver-10]
patrols:
- units:
    sunspot-1: [driver-3]
defend:
  personnel:
    units:
      bunker-1: [gunner-2]
      bunker-3: [gunner-6]
      bunker-4: [gunner-7]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-5]
      bunker-5: [gunner-1]
      bunker-6: [gunner-3]
    dropped: 500
  supply:
    units:
      marshal-2: [gunner-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
