# This file is for: w04p1 orders
buy:
  hammer-6:
    design: wrecking-ball
    add: [hi-res-computer]
  talon-5:
    design: cutter
    add: [hi-res-computer]
repair: [red-wrecking-ball-1]
raids:
- target: gold
  asset: repair
  units: {hammer-1: ada, talon-4: hank}
- target: gold
  asset: intelligence
  units: {hammer-6: greta, talon-1: silas}
- target: gold
  asset: personnel
  units: {hammer-5: cass, talon-5: flint}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  repair:
    units: {nest-4: lupe, nest-5: mack}
    dropped: 500
  intelligence:
    units: {nest-6: nadia, nest-7: otis}
    dropped: 500
  personnel:
    units: {nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, hammer-5]
