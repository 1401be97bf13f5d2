# Written by a bot, in the style 'hijacker'.
reload: [bunker-3]
repair:
- unit: marshal-2
  parts: [armor-back]
call_outs:
- {by: driver-2, target: kestrels/cass, vehicle: sunspot-1, pledge: 2000}
raids:
- target: kestrels
  asset: intelligence
  units:
    red-salamander-2: [driver-4]
    cutter-2: [driver-10]
    cutter-1: [driver-9]
patrols:
- units:
    sunspot-2: [driver-7]
defend:
  repair:
    units:
      bunker-1: [gunner-1]
      bunker-4: [gunner-4]
      bunker-5: [gunner-5]
    dropped: 500
  command:
    units:
      bunker-2: [gunner-2]
      bunker-6: [gunner-6]
      bunker-7: [gunner-7]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
    dropped: 500
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
