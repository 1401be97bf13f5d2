# Written by a bot, in the style 'hijacker'.
defend:
  command:
    units: {marshal-1: driver-1, marshal-4: driver-4}
    dropped: 500
scouts:
  units: {gnat-2: gunner-3}
