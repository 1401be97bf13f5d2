# This file is for: w05p1 orders
sell: [red-cutter-4]
raise: [intelligence]
buy:
  nest-9:
    design: bunker
    add: [hi-res-computer]
recruit:
  silas:
    name: Silas Dufresne
    skills: {gunner: 0}
repair: [blue-salamander-1]
raids:
- target: gold
  asset: intelligence
  units: {red-salamander-1: edie, hammer-3: cass}
  screen:
    units: {decoy-1: hank}
- target: blue
  asset: repair
  units: {talon-2: flint, hammer-5: dutch}
  screen:
    units: {decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
  intelligence:
    units: {nest-4: lupe}
  repair:
    units: {nest-5: mack, nest-6: nadia, nest-9: silas}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [red-salamander-1, hammer-3, hammer-5]
