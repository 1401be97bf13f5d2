# This file is for: w06p2 orders
raids:
- target: red
  asset: personnel
  units: {red-salamander-1: boone, hammer-3: ada, hammer-4: dutch}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {sun: edie, gold-wrecking-ball-2: tess, nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  intelligence:
    units: {talon-2: cass, hammer-1: flint, nest-4: lupe}
  repair:
    units: {blue-wrecking-ball-1: silas, gold-cutter-3: ulla, nest-5: mack}
  personnel:
    units: {red-cutter-1: vic, red-wrecking-ball-1: wade, nest-6: nadia, nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
reload: [hammer-3, hammer-4, blue-wrecking-ball-1]
