# This file is for: w06p1 orders
buy:
  hammer-8:
    design: wrecking-ball
    add: [hi-res-computer]
raids:
- target: gold
  asset: repair
  units: {hammer-6: ada, blue-salamander-3: hank, talon-1: flint}
- target: gold
  asset: intelligence
  units: {hammer-8: cass, red-wrecking-ball-1: greta}
patrols:
- units: {talon-6: silas}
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
reload: [hammer-6, blue-salamander-3, red-wrecking-ball-1]
