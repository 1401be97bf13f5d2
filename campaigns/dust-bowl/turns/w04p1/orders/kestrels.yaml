# This file is for: w04p1 orders
buy:
  sun: {design: sunspot}
recruit:
  ulla:
    name: Ulla Ibarra
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
repair:
- unit: hammer-2
  parts: [armor-front]
- {unit: talon-2}
raids:
- target: red
  asset: repair
  units: {hammer-3: ada, red-salamander-1: boone}
- target: gold
  asset: intelligence
  units: {hammer-4: dutch, sun: edie}
- target: blue
  asset: personnel
  units: {hammer-1: silas, gold-wrecking-ball-2: tess, red-cutter-1: ulla}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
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
reload: [hammer-2, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-4, nest-6, nest-7, nest-8, red-wrecking-ball-1,
  red-salamander-1, gold-wrecking-ball-2, blue-undertaker-1]
