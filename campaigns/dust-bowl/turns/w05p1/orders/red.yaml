# Written by a bot, in the style 'raider'.
reload: [kestrels-hammer-2, gold-wrecking-ball-1, gold-red-wrecking-ball-2, gold-wrecking-ball-2]
repair:
- unit: gold-marshal-1
  parts: [armor-back]
- unit: kestrels-hammer-2
  parts: [armor-front, armor-under]
- unit: cutter-1
  parts: [armor-right]
recruit:
  driver-10:
    name: Kenji Drummond
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
call_outs:
- {by: driver-1, target: blue/driver-1, vehicle: gold-wrecking-ball-1, pledge: 2000}
raids:
- target: kestrels
  asset: personnel
  units:
    gold-wrecking-ball-2: [driver-5]
  screen:
    units:
      gold-wrecking-ball-1: [driver-9]
- target: kestrels
  asset: supply
  units:
    gold-red-wrecking-ball-2: [driver-6]
    gold-cutter-3: [driver-8]
patrols:
- units:
    cutter-2: [driver-7]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
