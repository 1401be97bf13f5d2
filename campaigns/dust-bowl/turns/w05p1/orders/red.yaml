# Written by a bot, in the style 'hijacker'.
reload: [bunker-1, bunker-2, bunker-3]
prisoners:
  gold/driver-4: {ransom: 5000}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-6: driver-6}
    dropped: 500
