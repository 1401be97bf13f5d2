name: The Straight Road
width: 72
depth: 48
cities:
  a: {at: [20, 30]}
  b: {at: [50, 18]}
roads:
  high: [[0, 30], [20, 30], [36, 24], [72, 30]]
  low: [[0, 18], [36, 24], [50, 18], [72, 18]]
starts: [high, low]
exits: {north: [72, 30], south: [72, 18]}
attacker_zone: {edge: east, from: 6, to: 42}
defender_edge: west
terrain:
  tor: {at: [36, 40], radius: 5, height: 2}
