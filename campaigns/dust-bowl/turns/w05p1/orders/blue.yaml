# Written by a bot, in the style 'warden'.
reload: [salamander-2, salamander-3, gold-wrecking-ball-2, gold-kestrels-hammer-3, gold-wrecking-ball-1]
repair:
- unit: salamander-2
  parts: [armor-front, armor-right]
recruit:
  driver-9:
    name: Gideon Pruitt
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
equip:
  driver-4: [improved-body-armor]
buy:
  salamander: {design: salamander, count: 1}
call_outs:
- {by: driver-1, target: kestrels/ada, vehicle: salamander-3, pledge: 2000}
raids:
- target: gold
  asset: personnel
  units:
    gold-kestrels-hammer-3: [driver-8]
    salamander-4: [driver-5]
    wrecking-ball-1: [driver-3]
- target: gold
  asset: supply
  units:
    gold-wrecking-ball-2: [driver-7]
    salamander-3: [driver-4]
    gold-wrecking-ball-1: [driver-9]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      red-gold-kestrels-hammer-2: [scout-3]
    dropped: 500
  intelligence:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      cutter-1: [scout-4]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      undertaker-1: [driver-2]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
