# This file is for: w04p2 orders
raids:
- target: gold
  asset: repair
  units: {hammer-1: ada, hammer-6: hank, talon-1: silas}
- target: red
  asset: intelligence
  units: {hammer-5: cass, red-wrecking-ball-1: greta}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  repair:
    units: {nest-4: lupe, nest-5: mack}
    dropped: 500
  personnel:
    units: {nest-6: nadia, nest-7: otis}
    dropped: 500
  intelligence:
    units: {nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, hammer-6, hammer-5, red-wrecking-ball-1, nest-6, nest-7]
