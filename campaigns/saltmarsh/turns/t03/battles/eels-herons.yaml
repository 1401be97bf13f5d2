scores:
  eels: 5
  herons: 4
rosters:
  eels:
    sprat:
      xp: 2
      kills: 2
      roll: advance
    needle:
      xp: 1
  herons:
    reed:
      xp: 3
      kills: 1
    stilts:
      xp: 1
      roll: injury
