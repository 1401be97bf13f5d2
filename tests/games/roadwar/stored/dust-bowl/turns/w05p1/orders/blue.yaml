# Written by a bot, in the style 'raider'.
answers:
  driver-7: {accept: false}
defend:
  command:
    units: {cutter-4: driver-7}
    dropped: 500
scouts:
  units: {cutter-1: gunner-1, gold-marshal-2: cyclist-scout-1}
