# This file is for: w03p2 orders
repair:
- unit: talon-1
  parts: [armor-front, armor-right]
- unit: talon-4
  parts: [armor-front, armor-back]
raids:
- target: gold
  asset: intelligence
  units: {hammer-1: ada, red-wrecking-ball-1: greta, hammer-5: cass}
defend:
  command:
    units: {nest-1: imani, nest-2: jules, nest-3: kit}
    dropped: 500
  repair:
    units: {nest-4: lupe, nest-5: mack, nest-6: nadia}
    dropped: 500
  personnel:
    units: {nest-7: otis, nest-8: pearl}
    dropped: 500
scouts:
  units: {spyglass-1: quinn, spyglass-2: rosa}
reload: [hammer-1, red-wrecking-ball-1, hammer-5, nest-8]
