# Written by a bot, in the style 'warden'.
reload: [salamander-2]
recruit:
  driver-9:
    name: Gideon Pruitt
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 1
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 1
call_outs:
- {by: driver-1, target: kestrels/boone, vehicle: salamander-1, pledge: 2000}
raids:
- target: kestrels
  asset: command
  units:
    wrecking-ball-4: [driver-9]
    undertaker-1: [driver-3]
- target: kestrels
  asset: intelligence
  units:
    wrecking-ball-1: [driver-8]
    salamander-2: [driver-6]
defend:
  command:
    units:
      bunker-1: [gunner-1]
      bunker-5: [gunner-5]
      bunker-6: [gunner-6]
      cutter-2: [scout-1]
    dropped: 500
  repair:
    units:
      bunker-2: [gunner-2]
      bunker-7: [gunner-7]
      bunker-8: [gunner-8]
      cutter-3: [scout-2]
    dropped: 500
  personnel:
    units:
      bunker-3: [gunner-3]
      bunker-9: [gunner-9]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-4]
scouts:
  units:
    lookout-1: [scout-3]
