# Written by a bot, in the style 'hijacker'.
sell: [blue-cutter-2]
pay_ransom: [driver-1]
reload: [deputy-2]
raise: [command]
raids:
- target: gold
  asset: supply
  units: {marshal-2: driver-2}
  screen:
    units: {deputy-1: driver-6, gnat-1: cyclist-scout-1}
- target: gold
  asset: intelligence
  units: {marshal-3: driver-3}
- target: blue
  asset: personnel
  units: {marshal-4: driver-4}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, gold-marshal-1: driver-5, deputy-2: driver-1}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
