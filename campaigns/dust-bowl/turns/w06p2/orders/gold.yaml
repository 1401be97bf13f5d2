# Written by a bot, in the style 'hijacker'.
reload: [kestrels-blue-wrecking-ball-2, bunker-2, bunker-4, bunker-7]
strip:
  blue-kestrels-hammer-4: [atg-1, atg-2]
  blue-undertaker-1: [bc, vmg]
raids:
- target: kestrels
  asset: command
  units:
    red-gold-red-wrecking-ball-2: [driver-2]
    kestrels-blue-wrecking-ball-2: [driver-10]
    kestrels-hammer-3: [driver-9]
patrols:
- units:
    sunspot-4: [driver-7]
defend:
  personnel:
    units:
      bunker-1: [gunner-3]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-4]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-1]
    dropped: 500
  command:
    units:
      bunker-4: [gunner-2]
    dropped: 500
  supply:
    units:
      marshal-2: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
