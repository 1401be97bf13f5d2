# This file is for: w01p1 orders
raids:
- target: blue
  asset: intelligence
  units: {hammer-1: ada, hammer-2: boone, talon-1: cass}
  screen:
    units: {decoy-1: hank}
- target: gold
  asset: intelligence
  units: {hammer-3: dutch, hammer-4: edie}
  screen:
    units: {decoy-2: ivo}
patrols:
- units: {talon-2: flint}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack}
  repair:
    units: {nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
  supply:
    units: {talon-3: greta}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
