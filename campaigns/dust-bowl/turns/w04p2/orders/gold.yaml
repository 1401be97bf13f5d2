# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2, looking-glass-1, bunker-2, bunker-4, bunker-7]
pay_ransom: [driver-9]
repair:
- unit: red-salamander-2
  parts: [armor-front]
- unit: blue-kestrels-talon-1
  parts: [armor-front, armor-right]
- unit: cutter-2
  parts: [armor-front, tires]
raids:
- target: red
  asset: supply
  units:
    looking-glass-1: [driver-2]
    marshal-1: [driver-5]
    marshal-2: [driver-3]
patrols:
- units:
    sunspot-1: [driver-7]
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
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  supply:
    units:
      cutter-1: [driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
