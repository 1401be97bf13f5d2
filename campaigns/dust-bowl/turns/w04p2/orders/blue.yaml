# Written by a bot, in the style 'warden'.
reload: [bunker-2, bunker-7, bunker-8]
repair:
- unit: gold-marshal-1
  parts: [armor-front, armor-left]
- unit: cutter-3
  parts: [laser, armor-front]
raids:
- target: gold
  asset: personnel
  units:
    gold-wrecking-ball-1: [driver-10]
    cutter-2: [driver-6]
- target: kestrels
  asset: personnel
  units:
    wrecking-ball-1: [driver-3]
    red-salamander-2: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
      bunker-9: [gunner-9]
  supply:
    units:
      salamander-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
