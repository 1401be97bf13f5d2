# This file is for: w02p2 orders
prisoners:
  red/driver-6: {ransom: 12000}
raids:
- target: red
  asset: intelligence
  units: {hammer-1: ada, hammer-5: cass, talon-1: flint}
patrols:
- units: {talon-4: hank}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  personnel:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
  repair:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, hammer-5, nest-1, nest-2, nest-3]
