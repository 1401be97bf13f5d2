# Written by a bot, in the style 'warden'.
reload: [salamander-2, red-salamander-2, wrecking-ball-1, gold-wrecking-ball-1, bunker-2, bunker-7, bunker-8]
pay_ransom: [driver-3, driver-7]
repair:
- unit: gold-wrecking-ball-1
  parts: [armor-right]
- unit: gold-marshal-1
  parts: [tires]
- unit: red-salamander-2
  parts: [rr-2, armor-front, tires]
recruit:
  driver-10:
    name: Hana Yazzie
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
prisoners:
  red/driver-6: {ransom: 8000}
answers:
  driver-4: {accept: true, vehicle: salamander-2}
  driver-6: {accept: true, vehicle: wrecking-ball-1}
raids:
- target: kestrels
  asset: intelligence
  units:
    cutter-2: [driver-7]
- target: kestrels
  asset: personnel
  units:
    cutter-3: [driver-3]
    gold-marshal-1: [driver-8]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
    dropped: 500
  personnel:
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
  repair:
    units:
      bunker-4: [gunner-4]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    gnat-1: [scout-2]
    gnat-2: [scout-3]
