# This file is for: w03p1 orders
sell: [red-salamander-2]
pay_ransom: [greta]
recruit:
  silas:
    name: Silas Dufresne
    skills: {driver: 0, gunner: 0}
    gear: [body-armor]
raids:
- target: gold
  asset: personnel
  units: {hammer-1: ada, red-wrecking-ball-1: greta, talon-1: flint}
- target: gold
  asset: intelligence
  units: {hammer-5: cass, talon-4: hank}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  repair:
    units: {nest-4: lupe, nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis}
  intelligence:
    units: {nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, red-wrecking-ball-1, hammer-5, nest-3, nest-7, nest-8]
