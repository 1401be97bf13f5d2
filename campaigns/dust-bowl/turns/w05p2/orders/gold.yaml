# Written by a bot, in the style 'hijacker'.
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
scouts:
  units: {deputy-1: driver-6}
