why: Best painted cars.
red:
  cash: 2000
  prestige: 2
  assets: {command: 1}
  units: {prize: {design: hauler, count: 2}}
  heal: [driver-1]
