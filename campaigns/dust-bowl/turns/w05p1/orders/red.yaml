# Written by a bot, in the style 'hijacker'.
pay_ransom: [gunner-3]
raise: [command]
answers:
  driver-4: {accept: true, vehicle: marshal-1}
defend:
  command:
    units: {marshal-4: driver-1}
    dropped: 500
scouts:
  units: {gnat-2: gunner-3}
