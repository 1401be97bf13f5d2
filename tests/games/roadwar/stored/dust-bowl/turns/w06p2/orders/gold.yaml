# Written by a bot, in the style 'hijacker'.
answers:
  driver-6: {accept: true, vehicle: marshal-3}
defend:
  command:
    units: {deputy-2: driver-3, deputy-3: driver-4}
    dropped: 500
scouts:
  units: {marshal-4: gunner-4, gnat-1: cyclist-scout-1}
