# This file is for: w01p2 orders
raids:
- target: red
  asset: personnel
  units: {hammer-1: ada, talon-3: greta}
- target: gold
  asset: personnel
  units: {hammer-2: boone, talon-1: cass}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe, nest-5: mack}
  repair:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
  supply:
    units: {talon-4: hank}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, hammer-2, nest-8]
