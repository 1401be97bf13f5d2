# Written by a bot, in the style 'warden'.
reload: [salamander-2, undertaker-1, wrecking-ball-1, wrecking-ball-2, kestrels-hammer-4]
repair:
- unit: undertaker-1
  parts: [armor-front, armor-right]
- unit: wrecking-ball-1
  parts: [armor-front]
- unit: wrecking-ball-2
  parts: [armor-front]
call_outs:
- {by: driver-2, target: kestrels/dutch, vehicle: salamander-1, pledge: 2000}
raids:
- target: kestrels
  asset: personnel
  units:
    salamander-2: [driver-1]
    kestrels-talon-1: [driver-4]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
- target: kestrels
  asset: command
  units:
    kestrels-hammer-4: [driver-3]
    cutter-2: [driver-7]
patrols:
- units:
    cutter-1: [driver-6]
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
      bunker-8: [gunner-8]
    dropped: 500
  intelligence:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  personnel:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      salamander-1: [driver-5]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
