# Written by a bot, in the style 'hijacker'.
sell: [blue-wrecking-ball-2, red-wrecking-ball-3, red-gold-red-wrecking-ball-2]
reload: [bunker-1, bunker-2, bunker-3, bunker-4, bunker-5, bunker-6]
repair:
- unit: sunspot-3
  parts: [armor-left]
- unit: marshal-1
  parts: [armor-front, armor-back, armor-left]
- unit: blue-gold-wrecking-ball-2
  parts: [armor-back]
recruit:
  gunner-8:
    name: Mack Quill
    skills: {gunner: 0}
buy:
  sunspot: {design: sunspot, count: 2}
raids:
- target: kestrels
  asset: supply
  units:
    sunspot-2: [driver-3]
- target: red
  asset: personnel
  units:
    sunspot-4: [driver-8]
    sunspot-5: [driver-10]
patrols:
- units:
    sunspot-1: [driver-6]
defend:
  command:
    units:
      bunker-1: [gunner-2]
      bunker-5: [gunner-7]
      bunker-6: [gunner-1]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-3]
      bunker-7: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-5]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-6]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
