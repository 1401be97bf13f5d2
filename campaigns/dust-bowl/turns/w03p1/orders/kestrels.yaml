# This file is for: w03p1 orders
pay_ransom: [edie]
prisoners: {red/driver-1: ransom 6000, red/driver-3: ransom 6000}
repair: [red-salamander-1, talon-2]
raids:
- target: gold
  asset: repair
  units: {hammer-3: dutch, hammer-5: cass}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack}
  repair:
    units: {nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-3, hammer-5, nest-7, nest-8]
