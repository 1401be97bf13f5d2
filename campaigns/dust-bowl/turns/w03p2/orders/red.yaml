# Written by a bot, in the style 'raider'.
reload: [bunker-2, bunker-7, bunker-8]
pay_ransom: [driver-1]
repair:
- unit: cutter-2
  parts: [tires]
call_outs:
- {by: driver-7, target: blue/driver-4, vehicle: salamander-2, pledge: 2000}
raids:
- target: blue
  asset: intelligence
  units:
    wrecking-ball-3: [driver-1]
    salamander-2: [driver-6]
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
  intelligence:
    units:
      bunker-3: [gunner-3]
      bunker-8: [gunner-8]
scouts:
  units:
    lookout-1: [scout-1]
    cutter-2: [driver-10]
