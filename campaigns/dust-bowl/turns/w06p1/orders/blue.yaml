# Written by a bot, in the style 'warden'.
reload: [salamander-2, salamander-4, red-gold-kestrels-hammer-2]
repair:
- unit: salamander-2
  parts: [armor-front, armor-back, armor-left]
- unit: red-gold-kestrels-hammer-2
  parts: [armor-right]
equip:
  driver-2: [improved-body-armor]
call_outs:
- {by: driver-2, target: kestrels/greta, vehicle: salamander-4, pledge: 2000}
raids:
- target: gold
  asset: supply
  units:
    wrecking-ball-1: [driver-4]
    undertaker-1: [driver-5]
    cutter-1: [driver-3]
  screen:
    units:
      lookout-3: [scout-4]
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
  repair:
    units:
      bunker-3: [gunner-3]
    dropped: 500
  intelligence:
    units:
      bunker-4: [gunner-4]
    dropped: 500
  supply:
    units:
      cutter-2: [scout-3]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
