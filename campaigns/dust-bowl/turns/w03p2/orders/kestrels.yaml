# This file is for: w03p2 orders
answers:
  boone: {accept: true, vehicle: hammer-2}
prisoners:
  blue/driver-3: {ransom: 12000}
raids:
- target: gold
  asset: command
  units: {talon-2: edie, talon-1: cass, red-wrecking-ball-1: ada, gold-cutter-4: flint}
- target: red
  asset: supply
  units: {red-cutter-1: dutch, gold-wrecking-ball-2: silas}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  repair:
    units: {nest-4: lupe, nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass: quinn}
reload: [hammer-1, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-4, red-wrecking-ball-1, red-salamander-1,
  blue-undertaker-1]
