# Written by a bot, in the style 'raider'.
pay_ransom: [driver-6]
defend:
  command:
    units: {cutter-4: driver-7}
    dropped: 500
scouts:
  units: {cutter-1: driver-6, gold-marshal-2: gunner-1, red-deputy-1: cyclist-scout-1}
