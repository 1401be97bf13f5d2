# The field, in inches. A point is so far from the west edge, and then so far from the south edge.
# The churchyard and Glotz are the original's. The other names, and every figure, are ours: the
# field is the same for both sides when it is turned half round.
name: The Glotz valley
size: 48 x 60

# 'at' is a town's middle, and its size is 6 x 6 unless one is given.
towns:
  glotz: {name: Glotz, at: [24, 30], size: 9 x 8}
  churchyard: {name: The churchyard, at: [8, 28], size: 10 x 8, enclosure: yes}
  farm: {name: The walled farm, at: [40, 32], size: 10 x 8, enclosure: yes}
  aldern: {name: Aldern, at: [13, 14]}
  brenn: {name: Brenn, at: [37, 17]}
  kessel: {name: Kessel, at: [11, 43]}
  ulmen: {name: Ulmen, at: [35, 46]}

# Woods count as open. Cards bring companies out of them.
woods:
  - {at: [4, 17], size: 6 x 8}
  - {at: [44, 43], size: 6 x 8}
  - {at: [19, 21], size: 6 x 4}
  - {at: [29, 39], size: 6 x 4}
  - {at: [43, 9], size: 8 x 5}
  - {at: [5, 51], size: 8 x 5}

# From one side's edge to the other's. Tanks arrive on it.
road: [[25, 0], [27, 11], [24, 23], [24, 37], [21, 49], [23, 60]]
