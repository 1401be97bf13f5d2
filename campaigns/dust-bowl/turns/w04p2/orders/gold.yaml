# Written by a bot, in the style 'hijacker'.
reload: [bunker-2, bunker-3]
defend:
  command:
    units: {bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-1}
    dropped: 500
scouts:
  units: {blue-cutter-1: driver-3, gnat-2: cyclist-scout-1}
