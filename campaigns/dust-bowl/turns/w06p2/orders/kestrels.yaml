# This file is for: w06p2 orders
answers:
  greta: {accept: true, vehicle: red-wrecking-ball-1}
raids:
- target: gold
  asset: personnel
  units: {hammer-7: hank, talon-6: silas}
- target: gold
  asset: repair
  units: {hammer-8: cass, talon-1: flint}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  repair:
    units: {nest-4: lupe, nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis}
  intelligence:
    units: {nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [red-wrecking-ball-1, hammer-7, hammer-8]
