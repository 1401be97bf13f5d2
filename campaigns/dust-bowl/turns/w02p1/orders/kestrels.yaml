# This file is for: w02p1 orders
pay_ransom: [cass]
buy:
  hammer-5:
    design: wrecking-ball
    add: [hi-res-computer]
repair: [talon-2, hammer-3]
raids:
- target: blue
  asset: personnel
  units: {hammer-4: edie, talon-3: greta}
  screen:
    units: {decoy-1: hank}
- target: red
  asset: intelligence
  units: {hammer-5: cass}
  screen:
    units: {decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules}
  intelligence:
    units: {nest-3: kit, nest-4: lupe, nest-5: mack}
  repair:
    units: {nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-4, nest-5, nest-6]
