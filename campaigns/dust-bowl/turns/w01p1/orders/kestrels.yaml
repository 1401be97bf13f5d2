# This file is for: w01p1 orders
raids:
- target: red
  asset: repair
  units: {hammer-1: ada, hammer-2: boone, talon-1: edie}
- target: gold
  asset: intelligence
  units: {hammer-3: cass, hammer-4: dutch, talon-2: flint, talon-3: greta}
defend:
  supply:
    units: {mirror: hank}
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  intelligence:
    units: {nest-4: lupe}
  repair:
    units: {nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
