name: The Wolves
faction: corsairs
aircraft:
  - {type: wasp, count: 2}
  - {type: vulture, at: 30, heading: north-west, speed: 10, altitude: 4}
