# This file is for: w06p1 orders
buy:
  sun-2: {design: sunspot}
recruit:
  wade:
    name: Wade Whitlock
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  ximena:
    name: Ximena Abara
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
repair:
- unit: sun
  parts: [armor-front]
- unit: hammer-1
  parts: [armor-front, armor-left]
- {unit: red-cutter-3}
raids:
- target: blue
  asset: command
  units: {sun-2: edie, hammer-3: ada, hammer-4: dutch, blue-wrecking-ball-1: flint, red-cutter-1: cass}
- target: red
  asset: repair
  units: {red-salamander-1: boone, red-wrecking-ball-1: silas}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {gold-wrecking-ball-2: tess, gold-cutter-3: ulla, nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  intelligence:
    units: {talon-2: vic, red-wrecking-ball-4: wade, nest-4: lupe}
  repair:
    units: {nest-5: mack}
  personnel:
    units: {nest-6: nadia, nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
reload: [hammer-1, hammer-3, nest-1, nest-2, nest-3, red-wrecking-ball-1, red-salamander-1, red-wrecking-ball-4]
