scores:
  eels: 6
  tithe: 4
rosters:
  tithe:
    farthing:
      xp: 4
      kills: 1
    stamp:
      xp: 1
      roll: injury
  eels:
    pip:
      xp: 2
      kills: 2
      roll: advance
    sprat:
      xp: 1
