# This file is for: w05p1 orders
sell: [talon-4]
pay_ransom: [flint]
recruit:
  tess:
    name: Tess Gantry
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
buy:
  talon-6:
    design: cutter
    add: [hi-res-computer]
  hammer-7:
    design: wrecking-ball
    add: [hi-res-computer]
repair: [hammer-1]
raids:
- target: gold
  asset: intelligence
  units: {hammer-6: ada, hammer-5: hank, talon-1: silas}
- target: gold
  asset: repair
  units: {hammer-7: cass, red-wrecking-ball-1: greta, talon-6: flint}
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
reload: [hammer-6, hammer-5, red-wrecking-ball-1]
