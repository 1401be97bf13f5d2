# Written by a bot, in the style 'hijacker'.
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-3: driver-4, marshal-4: driver-5}
    dropped: 500
scouts:
  units: {deputy-1: driver-3, gnat-1: driver-6}
