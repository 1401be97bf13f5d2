# This file is for: w03p1 orders
sell: [blue-cutter-1, blue-wrecking-ball-3]
raise: [command]
recruit:
  silas:
    name: Silas Dufresne
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  tess:
    name: Tess Gantry
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
repair:
- unit: hammer-2
  parts: [armor-front]
- unit: talon-1
  parts: [tires, armor-front]
- unit: gold-cutter-4
  parts: [tires]
- unit: gold-wrecking-ball-2
  parts: [tires]
prisoners:
  red/driver-1: {ransom: 12000}
  blue/driver-7: {ransom: 12000}
raids:
- target: red
  asset: repair
  units: {hammer-3: ada, red-salamander-1: boone, talon-2: edie}
- target: gold
  asset: intelligence
  units: {hammer-4: dutch, hammer-1: flint, red-cutter-1: cass}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {red-wrecking-ball-1: silas, gold-cutter-4: tess, nest-1: imani, nest-2: jules, nest-3: kit}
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
reload: [hammer-2, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-4, nest-5, nest-6, red-wrecking-ball-1,
  red-salamander-1, gold-wrecking-ball-2]
