raids:
- target: blue
  asset: repair
  units:
    brawler-1: driver-1
    brawler-2: driver-2
call_outs:
- by: driver-5
  target: grey/driver-1
