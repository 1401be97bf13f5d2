# This file is for: w02p1 orders
sell: [red-cutter-4, blue-wrecking-ball-2, red-wrecking-ball-2]
raise: [personnel]
recruit:
  rosa:
    name: Rosa Nakai
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
repair:
- hammer-1
- unit: red-salamander-1
  parts: [tires, armor-front]
- unit: red-wrecking-ball-1
  parts: [armor-back]
prisoners: {red/driver-1: keep}
raids:
- target: red
  asset: repair
  units: {hammer-3: ada, hammer-2: boone, talon-1: edie}
- target: gold
  asset: intelligence
  units: {hammer-4: dutch, talon-2: flint, red-cutter-1: cass}
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  command:
    units: {nest-1: imani, nest-2: jules}
    dropped: 500
  intelligence:
    units: {nest-3: kit}
  repair:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
    dropped: 500
  personnel:
    units: {nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass: quinn}
reload: [hammer-1, hammer-2, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-6, nest-7, nest-8, red-wrecking-ball-1,
  red-salamander-1]
