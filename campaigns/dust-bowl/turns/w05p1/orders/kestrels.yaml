# This file is for: w05p1 orders
sell: [blue-undertaker-1, gold-looking-glass-1]
pay_ransom: [cass, flint]
recruit:
  vic:
    name: Vic Sorrel
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
repair:
- unit: hammer-4
  parts: [armor-front]
- {unit: blue-wrecking-ball-1}
raids:
- target: red
  asset: repair
  units: {hammer-3: flint, red-salamander-1: boone}
- target: gold
  asset: personnel
  units: {hammer-1: dutch, sun: edie, talon-2: cass}
- target: blue
  asset: personnel
  units: {red-wrecking-ball-1: silas, gold-wrecking-ball-2: tess, red-cutter-1: ulla}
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
reload: [hammer-1, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-6, nest-7, nest-8, gold-wrecking-ball-2,
  blue-wrecking-ball-1]
