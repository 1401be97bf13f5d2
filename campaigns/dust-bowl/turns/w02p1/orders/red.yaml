# Written by a bot, in the style 'raider'.
reload: [kestrels-hammer-2, bunker-2, bunker-3, bunker-7]
pay_ransom: [driver-2]
repair:
- unit: kestrels-hammer-2
  parts: [armor-front, armor-back]
- unit: cutter-1
  parts: [laser, armor-front, tires]
strip:
  kestrels-red-wrecking-ball-1: [atg-1, atg-2]
equip:
  driver-6: [improved-body-armor]
prisoners:
  kestrels/boone: {ransom: 6000}
  kestrels/dutch: {ransom: 6000}
raids:
- target: kestrels
  asset: repair
  units:
    cutter-3: [driver-6]
- target: kestrels
  asset: personnel
  units:
    salamander-1: [driver-1]
    cutter-4: [driver-5]
defend:
  repair:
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
  personnel:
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
    lookout-2: [scout-2]
