# This file is for: w05p2 orders
answers:
  ada: {accept: true, vehicle: hammer-1}
raids:
- target: gold
  asset: personnel
  units: {hammer-6: cass, hammer-7: hank}
- target: gold
  asset: supply
  units: {talon-1: flint, talon-6: silas}
- target: red
  asset: personnel
  units: {red-wrecking-ball-1: greta, hammer-5: tess}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  repair:
    units: {nest-4: lupe, nest-5: mack}
  intelligence:
    units: {nest-6: nadia, nest-7: otis}
  personnel:
    units: {nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-6, hammer-7, red-wrecking-ball-1, hammer-5]
