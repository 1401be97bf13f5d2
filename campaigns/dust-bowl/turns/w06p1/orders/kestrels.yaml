# This file is for: w06p1 orders
pay_ransom: [boone]
buy:
  falcon:
    design: glint
    add: [hi-res-computer]
answers:
  flint: {accept: true, vehicle: falcon}
repair: [hammer-5]
raids:
- target: gold
  asset: intelligence
  units: {blue-wrecking-ball-2: dutch, blue-salamander-1: boone, talon-2: edie}
  screen:
    units: {decoy-1: hank, decoy-2: ivo}
defend:
  command:
    units: {nest-1: imani, nest-2: jules}
  intelligence:
    units: {nest-3: kit, nest-4: lupe, nest-9: silas}
  repair:
    units: {nest-5: mack, nest-6: nadia}
  personnel:
    units: {nest-7: otis, nest-8: pearl}
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [blue-wrecking-ball-2, blue-salamander-1, nest-4, nest-9, nest-5, nest-6, nest-7, nest-8]
