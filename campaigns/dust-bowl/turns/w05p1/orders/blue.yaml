# Written by a bot, in the style 'warden'.
reload: [salamander-2, red-salamander-2, gold-wrecking-ball-1]
repair:
- unit: red-salamander-2
  parts: [rr-1, armor-front, armor-left]
- unit: red-cutter-2
  parts: [armor-back]
recruit:
  driver-11:
    name: Ivo Kowalski
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
equip:
  driver-6: [improved-body-armor]
  driver-7: [improved-body-armor]
buy:
  salamander: {design: salamander, count: 1}
raids:
- target: kestrels
  asset: personnel
  units:
    salamander-3: [driver-10]
    gold-marshal-1: [driver-7]
- target: kestrels
  asset: command
  units:
    gold-wrecking-ball-1: [driver-11]
    cutter-2: [driver-6]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-3: [scout-1]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-2: [driver-8]
scouts:
  units:
    lookout-1: [scout-2]
    gnat-1: [scout-3]
