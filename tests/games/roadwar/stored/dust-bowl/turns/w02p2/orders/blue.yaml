# Written by a bot, in the style 'raider'.
raids:
- target: green
  asset: personnel
  units: {red-marshal-3: driver-1, red-marshal-4: driver-2, cutter-1: driver-3, cutter-2: driver-4}
  tactics: {break_off: never}
defend:
  command:
    units: {cutter-3: driver-5, cutter-4: driver-6}
    dropped: 500
  personnel:
    units: {deputy-1: driver-7, deputy-2: driver-8}
  repair:
    units: {deputy-3: gunner-1, sledge-1: cyclist-scout-1}
