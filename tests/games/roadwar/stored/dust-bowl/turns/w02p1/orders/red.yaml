# Written by a bot, in the style 'hijacker'.
sell: [anti-tank-gun, anti-tank-gun, blue-bunker-3, blue-bunker-1, blue-bunker-2]
raids:
- target: gold
  asset: supply
  units: {marshal-1: driver-1, marshal-2: driver-4}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: gold
  asset: repair
  units: {deputy-1: driver-5, deputy-2: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
