name: The Crows
faction: Elves
roster:
  rook:
    cost: 120
    xp: 1
