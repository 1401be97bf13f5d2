# This file is for: w02p2 orders
defend:
  supply:
    units: {talon-3: greta, mirror: rosa}
  personnel:
    units: {talon-1: edie, talon-2: flint, nest-4: lupe, nest-5: mack, nest-6: nadia}
  repair:
    units: {red-cutter-1: cass, hammer-1: ada, nest-1: imani, nest-2: jules, nest-3: kit}
scouts:
  units: {spyglass: quinn}
reload: [hammer-2, hammer-3, hammer-4, nest-1, nest-2, nest-3, nest-4, nest-5, nest-6, red-wrecking-ball-1,
  red-salamander-1]
