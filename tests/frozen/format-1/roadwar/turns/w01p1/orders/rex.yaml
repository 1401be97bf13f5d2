# Written by a bot, in the style 'raider'.
call_outs:
- {by: driver-1, target: red/driver-1, vehicle: cutter-1, pledge: 2000}
raids:
- target: red
  asset: supply
  units: {cutter-1: driver-1}
  tactics: {break_off: never}
  screen:
    units: {gnat-1: cyclist-scout-1}
- target: red
  asset: personnel
  units: {cutter-2: driver-2}
  tactics: {break_off: never}
- target: grey
  asset: supply
  units: {cutter-3: driver-3}
  tactics: {break_off: never}
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, cutter-4: driver-4, deputy-1: driver-5}
    dropped: 500
  supply:
    units: {deputy-2: driver-6, deputy-3: driver-7}
  personnel:
    units: {sledge-1: driver-8}
table: false
