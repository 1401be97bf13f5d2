# The Vale of Orsk. This map is our own (CV-2).
# A point is "across, up": inches from the west edge, then inches from the south edge.
name: The Vale of Orsk
width: 72
depth: 48

cities:
  a: {name: Aldermoor, at: [22, 35]}
  b: {name: Brandt, at: [46, 15]}

# Roads join only where they share a point.
roads:
  high: [[0, 42], [10, 42], [22, 35], [35, 24]]
  low: [[0, 13], [12, 12], [24, 17], [35, 24]]
  pass: [[35, 24], [45, 30], [52, 38], [54, 48]]
  river: [[35, 24], [46, 15], [54, 9], [57, 0]]

# The two roads that the convoy can start on. Its last vehicle stands on the road's first point.
starts: [high, low]

# Each of the two exits is a point of a road, on the table's edge.
exits:
  north: [54, 48]
  south: [57, 0]

# The stretch of one edge that the attacker sets up on, and the edge that reserves come in by.
attacker_zone: {edge: east, from: 12, to: 36}
defender_edge: west

# Round features. At height 0, which is advised, they are only scenery.
terrain:
  crow-hill: {at: [36, 40], radius: 5, height: 0}
  the-knoll: {at: [11, 27], radius: 4, height: 0}
  long-barrow: {at: [31, 7], radius: 4.5, height: 0}
  the-beacon: {at: [60, 23], radius: 3.5, height: 0}
