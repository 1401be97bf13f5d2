scores:
  eels: 3
  herons: 2
rosters:
  eels:
    pip:
      xp: 3
      kills: 1
      roll: advance
    coats:
      xp: 1
  herons:
    quill:
      xp: 3
      kills: 2
    reed:
      xp: 1
      roll: injury
