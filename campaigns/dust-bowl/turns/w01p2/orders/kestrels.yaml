# This file is for: w01p2 orders
repair: [mirror, red-cutter-1]
raids:
- target: red
  asset: personnel
  units: {hammer-1: ada, hammer-3: boone, talon-1: edie}
- target: blue
  asset: repair
  units: {hammer-2: cass, hammer-4: dutch, talon-2: flint}
defend:
  supply:
    units: {talon-3: greta}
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
reload: [hammer-1, hammer-2, mirror, nest-4, red-wrecking-ball-2]
