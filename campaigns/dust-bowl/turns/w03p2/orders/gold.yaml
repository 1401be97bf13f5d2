# Written by a bot, in the style 'hijacker'.
prisoners:
  red/cyclist-scout-1: {ransom: 5000}
raids:
- target: blue
  asset: command
  units: {marshal-3: driver-3, marshal-4: driver-4, marshal-5: driver-5}
  screen:
    units: {gnat-1: cyclist-scout-1}
defend:
  command: {dropped: 500}
