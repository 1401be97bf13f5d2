# Written by a bot, in the style 'hijacker'.
reload: [blue-salamander-1, bunker-1, bunker-2, bunker-3, bunker-4, bunker-5, bunker-6, bunker-7]
repair:
- unit: marshal-2
  parts: [armor-back, armor-left]
prisoners:
  kestrels/flint: {ransom: 10000}
raids:
- target: red
  asset: personnel
  units:
    blue-salamander-1: [driver-8]
- target: red
  asset: supply
  units:
    sunspot-1: [driver-3]
    marshal-1: [driver-6]
defend:
  personnel:
    units:
      bunker-1: [gunner-7]
      bunker-4: [gunner-3]
      bunker-5: [gunner-4]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-1]
      bunker-6: [gunner-5]
      bunker-7: [gunner-6]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-2]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
