# Written by a bot, in the style 'hijacker'.
reload: [kestrels-hammer-6, bunker-3]
repair:
- unit: sunspot-4
  parts: [tires]
raids:
- target: kestrels
  asset: supply
  units:
    sunspot-3: [driver-8]
- target: blue
  asset: supply
  units:
    sunspot-2: [driver-3]
    marshal-1: [driver-10]
patrols:
- units:
    sunspot-1: [driver-6]
defend:
  personnel:
    units:
      bunker-1: [gunner-2]
      bunker-4: [gunner-6]
      bunker-5: [gunner-7]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-3]
      bunker-6: [gunner-1]
      bunker-7: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-5]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
