# This file is for: w01p2 orders
prisoners: {red/driver-3: ransom 8000}
raids:
- target: red
  asset: personnel
  units: {hammer-2: boone, red-wrecking-ball-1: dutch}
  screen:
    units: {decoy-1: hank}
- target: red
  asset: repair
  units: {hammer-4: edie, talon-2: flint}
  screen:
    units: {decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
  supply:
    units: {talon-3: greta}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-2, hammer-4, nest-1, nest-2]
