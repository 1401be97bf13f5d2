name: The Escort
faction: league
road: high
city_a: [heavy-battery]
convoy:
  1: quad-gun
groups:
  alpha: [kestrel]
