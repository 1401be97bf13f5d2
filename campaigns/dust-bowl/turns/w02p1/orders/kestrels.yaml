# This file is for: w02p1 orders
pay_ransom: [flint]
buy:
  hammer-5:
    design: wrecking-ball
    add: [hi-res-computer]
repair: [talon-1]
raids:
- target: red
  asset: intelligence
  units: {hammer-1: ada, talon-3: greta}
- target: gold
  asset: intelligence
  units: {hammer-2: boone, hammer-5: cass}
patrols:
- units: {talon-4: hank}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  personnel:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
  repair:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, hammer-2]
