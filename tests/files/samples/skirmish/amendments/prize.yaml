why: We agreed to even the sides.
give: [{player: blue, kind: tank, at: [18, 48]}]
units:
  s1: {at: [20, 8], men: 2, markers: 1, gun: no}
towns: {mill: blue}
players:
  red: {officer: ready, killed: 1}
