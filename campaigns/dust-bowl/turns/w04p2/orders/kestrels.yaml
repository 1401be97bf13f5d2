# This file is for: w04p2 orders
raids:
- target: gold
  asset: command
  units: {red-salamander-1: edie, talon-2: flint, hammer-3: cass, hammer-5: dutch}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [red-salamander-1, hammer-3, hammer-5, nest-2, nest-3, nest-6]
