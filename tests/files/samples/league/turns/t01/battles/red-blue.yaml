winner: red
story: A close thing
scores: {red: 7, blue: 5}
rosters:
  red:
    rook:
      xp: 2
      roll: [injury]
