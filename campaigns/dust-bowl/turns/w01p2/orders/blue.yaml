# Written by a bot, in the style 'warden'.
reload: [undertaker-1, wrecking-ball-1, wrecking-ball-2, bunker-2, bunker-7]
repair:
- unit: wrecking-ball-1
  parts: [armor-left]
- unit: wrecking-ball-2
  parts: [armor-right]
strip:
  kestrels-hammer-1: [atg-1, atg-2]
prisoners:
  kestrels/cass: {ransom: 8000}
raids:
- target: kestrels
  asset: personnel
  units:
    salamander-1: [driver-1]
    salamander-2: [driver-2]
    cutter-2: [driver-6]
  screen:
    units:
      lookout-3: [scout-3]
      gnat-1: [scout-4]
patrols:
- units:
    cutter-1: [driver-5]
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
  personnel:
    units:
      bunker-4: [gunner-4]
  supply:
    units:
      undertaker-1: [driver-3, driver-4]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
