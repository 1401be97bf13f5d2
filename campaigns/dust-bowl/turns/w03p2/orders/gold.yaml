# Written by a bot, in the style 'hijacker'.
reload: [red-salamander-2, wrecking-ball-2, red-wrecking-ball-2, bunker-2, bunker-4, bunker-7]
prisoners:
  red/driver-2: {ransom: 10000}
raids:
- target: kestrels
  asset: personnel
  units:
    red-salamander-2: [driver-5]
    marshal-2: [driver-3]
- target: red
  asset: supply
  units:
    red-wrecking-ball-2: [driver-1]
    marshal-1: [driver-7]
- target: red
  asset: intelligence
  units:
    wrecking-ball-2: [driver-8]
    cutter-3: [driver-9]
patrols:
- units:
    cutter-1: [driver-4]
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
    dropped: 500
  supply:
    units:
      cutter-2: [driver-2]
scouts:
  units:
    lookout-1: [scout-1]
    lookout-2: [scout-2]
