# This file is for: w04p2 orders
repair:
- unit: sun
  parts: [armor-front]
- unit: red-cutter-1
  parts: [tires, armor-front]
- unit: red-salamander-1
  parts: [armor-front]
raids:
- target: red
  asset: personnel
  units: {hammer-2: ada, hammer-3: boone}
- target: gold
  asset: repair
  units: {hammer-1: dutch, hammer-4: edie, talon-2: silas}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  repair:
    units: {red-wrecking-ball-1: tess, nest-4: lupe, nest-5: mack}
    dropped: 500
  command:
    units: {gold-wrecking-ball-2: ulla, nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  personnel:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
reload: [hammer-1, hammer-3, hammer-4, nest-4, nest-6, nest-7, nest-8, red-salamander-1, gold-wrecking-ball-2]
