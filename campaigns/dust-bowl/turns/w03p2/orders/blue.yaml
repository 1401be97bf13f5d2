# Written by a bot, in the style 'raider'.
defend:
  command:
    units: {green-deputy-1: driver-4}
    dropped: 500
scouts:
  units: {cutter-3: driver-5, cutter-4: driver-1, sledge-1: driver-7, gnat-2: cyclist-scout-1}
