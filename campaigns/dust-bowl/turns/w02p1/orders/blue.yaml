# Written by a bot, in the style 'raider'.
sell: [laser, vulcan, spikedropper, green-marshal-1, green-deputy-1]
pay_ransom: [driver-2]
raise: [command]
buy:
  cutter: {design: cutter, count: 1}
raids:
- target: red
  asset: supply
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: intelligence
  units: {cutter-4: driver-4}
  tactics: {break_off: never}
- target: red
  asset: personnel
  units: {cutter-5: driver-2, sledge-1: driver-5, deputy-1: driver-6, deputy-2: driver-7, deputy-3: driver-8}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
