# Written by a bot, in the style 'raider'.
reload: [deputy-3, bunker-4, bunker-5]
prisoners:
  gold/driver-3: {ransom: 2000}
defend:
  command:
    units: {bunker-4: gunner-1, bunker-5: gunner-3, cutter-4: driver-4, deputy-3: driver-5}
    dropped: 500
scouts:
  units: {cutter-3: driver-1, sledge-1: driver-7, green-deputy-1: driver-8, gnat-2: cyclist-scout-1}
