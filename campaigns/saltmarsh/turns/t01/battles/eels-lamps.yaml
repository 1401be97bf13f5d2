scores:
  lamps: 5
  eels: 4
rosters:
  eels:
    coats:
      xp: 3
      kills: 1
    pip:
      xp: 1
      roll: injury
  lamps:
    tallow:
      xp: 3
      kills: 2
      roll: advance
    wick:
      xp: 1
