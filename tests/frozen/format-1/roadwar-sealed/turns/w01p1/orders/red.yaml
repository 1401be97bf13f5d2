raids:
- target: blue
  asset: repair
  units:
    sledge-1: driver-1
