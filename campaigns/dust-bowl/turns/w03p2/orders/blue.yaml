# Written by a bot, in the style 'raider'.
reload: [deputy-2, deputy-3, bunker-1, bunker-2, bunker-3]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, cutter-3: driver-3, cutter-5: driver-4}
    dropped: 500
scouts:
  units: {cutter-4: driver-2, deputy-2: driver-5, deputy-3: driver-7, sledge-1: driver-8, gnat-1: cyclist-scout-1}
