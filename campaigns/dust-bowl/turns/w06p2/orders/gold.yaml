# Written by a bot, in the style 'hijacker'.
reload: [bunker-3]
raids:
- target: red
  asset: supply
  units:
    sunspot-2: [driver-14]
defend:
  personnel:
    units:
      bunker-1: [gunner-4]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-1]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-2]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-3]
    dropped: 500
  supply:
    units:
      cutter-5: [scout-1]
