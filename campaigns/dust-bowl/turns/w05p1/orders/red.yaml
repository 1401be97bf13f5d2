# Written by a bot, in the style 'raider'.
reload: [salamander-3, bunker-2, bunker-6, bunker-7]
repair:
- unit: salamander-3
  parts: [armor-left]
- unit: cutter-3
  parts: [armor-left]
recruit:
  driver-12:
    name: Moss Farrow
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
prisoners:
  kestrels/ada: {ransom: 6000}
raids:
- target: blue
  asset: personnel
  units:
    wrecking-ball-4: [driver-6]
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
      bunker-8: [gunner-8]
    dropped: 500
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
