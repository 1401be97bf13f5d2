# Written by a bot, in the style 'hijacker'.
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-6}
    dropped: 500
scouts:
  units: {gnat-1: cyclist-scout-1}
