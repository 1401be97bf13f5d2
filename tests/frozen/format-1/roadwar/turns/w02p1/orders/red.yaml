raids:
- target: blue
  asset: repair
  units:
    brawler-3: driver-3
