# Written by a bot, in the style 'hijacker'.
reload: [deputy-2]
repair:
- unit: marshal-3
  parts: [armor-front]
- unit: deputy-2
  parts: [armor-right]
raise: [command]
raids:
- target: red
  asset: supply
  units: {marshal-2: driver-2}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: intelligence
  units: {marshal-4: driver-3}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-1: driver-4}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
