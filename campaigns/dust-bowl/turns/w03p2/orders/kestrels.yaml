# This file is for: w03p2 orders
reload: []
raids:
- target: red
  asset: repair
  units: {red-salamander-1: dutch, talon-2: flint, hammer-3: cass}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit, hammer-5: edie}
  intelligence:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
