# This file is for: w05p2 orders
answers:
  dutch: {accept: true, vehicle: blue-salamander-1}
raids:
- target: gold
  asset: repair
  units: {red-salamander-1: edie, hammer-3: cass}
  screen:
    units: {decoy-1: hank}
- target: red
  asset: personnel
  units: {talon-2: flint}
  screen:
    units: {decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [red-salamander-1, hammer-3, nest-5, nest-6]
