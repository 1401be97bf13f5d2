# Written by a bot, in the style 'hijacker'.
repair:
- unit: blue-cutter-1
  parts: [drivetrain, beam, armor-front, armor-left, tires]
raise: [command]
raids:
- target: red
  asset: supply
  units: {marshal-2: driver-2}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: intelligence
  units: {marshal-3: driver-3}
- target: blue
  asset: personnel
  units: {marshal-4: driver-4, deputy-1: driver-5, deputy-2: driver-6}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
