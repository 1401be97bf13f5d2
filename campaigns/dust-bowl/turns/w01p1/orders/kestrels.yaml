# This file is for: w01p1 orders
raids:
- target: red
  asset: intelligence
  units: {hammer-1: ada, hammer-2: boone, talon-1: cass}
- target: gold
  asset: intelligence
  units: {hammer-3: dutch, hammer-4: edie, talon-2: flint}
patrols:
- units: {talon-3: greta}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  intelligence:
    units: {nest-4: lupe, nest-5: mack}
    dropped: 500
  repair:
    units: {nest-6: nadia, nest-7: otis}
  personnel:
    units: {nest-8: pearl}
  supply:
    units: {talon-4: hank}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
