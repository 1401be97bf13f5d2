# This file is for: w05p2 orders
pay_ransom: [ada]
repair: [gold-cutter-3, gold-wrecking-ball-2]
raids:
- target: red
  asset: intelligence
  units: {hammer-3: flint, red-salamander-1: boone, hammer-1: dutch}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {sun: edie, red-wrecking-ball-1: silas, nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  intelligence:
    units: {hammer-4: ada, talon-2: cass, nest-4: lupe}
  repair:
    units: {blue-wrecking-ball-1: tess, red-cutter-1: ulla, nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
reload: [hammer-1, hammer-3, nest-1, nest-2, nest-3, nest-4, nest-6, nest-7, nest-8, red-wrecking-ball-1,
  red-salamander-1, gold-wrecking-ball-2]
