# This file is for: w04p1 orders
answers:
  dutch: {accept: true, vehicle: hammer-5}
reload: [hammer-5, hammer-3, red-salamander-1, nest-1, nest-2, nest-3, nest-7, nest-8]
raids:
- target: gold
  asset: intelligence
  units: {red-salamander-1: edie, talon-2: flint, hammer-3: cass}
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
