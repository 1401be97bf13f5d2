# Written by a bot, in the style 'raider'.
prisoners:
  gold/driver-2: {ransom: 2000}
answers:
  driver-2: {accept: false}
raids:
- target: red
  asset: command
  units: {cutter-1: driver-2, cutter-3: driver-3, cutter-4: driver-4, deputy-1: driver-1, deputy-3: driver-5}
  tactics: {break_off: never}
  screen:
    units: {cutter-2: driver-6, sledge-1: driver-8, gnat-1: cyclist-scout-1}
defend:
  command: {dropped: 500}
