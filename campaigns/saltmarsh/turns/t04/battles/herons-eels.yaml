scores:
  herons: 8
  eels: 4
rosters:
  herons:
    tam:
      xp: 2
      kills: 1
      roll: advance
    reed:
      xp: 1
  eels:
    sprat:
      xp: 3
      kills: 1
    coats:
      xp: 1
      roll: injury
story: Nobody has owned up to the fire.
