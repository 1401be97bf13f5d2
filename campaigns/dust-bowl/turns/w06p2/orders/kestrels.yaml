# This file is for: w06p2 orders
raids:
- target: gold
  asset: repair
  units: {hammer-5: edie, talon-2: boone}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules}
  intelligence:
    units: {nest-3: kit, nest-4: lupe}
  repair:
    units: {nest-5: mack, nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl, nest-9: silas}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-5, nest-6, nest-7, nest-8]
