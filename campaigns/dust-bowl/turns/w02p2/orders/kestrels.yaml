# This file is for: w02p2 orders
pay_ransom: [dutch]
repair: [hammer-5]
raids:
- target: gold
  asset: intelligence
  units: {hammer-3: dutch, talon-2: flint}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
  repair:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-3, nest-6, nest-7, nest-8]
