# Written by a bot, in the style 'raider'.
reload: [salamander-1, wrecking-ball-4, kestrels-hammer-5, bunker-3]
repair:
- unit: gold-marshal-2
  parts: [armor-back]
- unit: wrecking-ball-4
  parts: [armor-left]
- unit: kestrels-hammer-5
  parts: [armor-front, armor-back]
recruit:
  driver-11:
    name: Lottie Eckhart
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
call_outs:
- {by: driver-5, target: blue/driver-3, vehicle: salamander-1, pledge: 2000}
raids:
- target: gold
  asset: intelligence
  units:
    cutter-4: [driver-10]
- target: gold
  asset: supply
  units:
    salamander-1: [driver-4]
    kestrels-talon-3: [driver-11]
patrols:
- units:
    cutter-1: [driver-9]
defend:
  personnel:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      kestrels-talon-5: [driver-8]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
