scores:
  tithe: 7
  wreckers: 3
rosters:
  wreckers:
    hook:
      xp: 2
      kills: 1
    gull:
      xp: 1
      roll: injury
  tithe:
    assessor:
      xp: 3
      kills: 1
      roll: advance
    stamp:
      xp: 1
story: Over in three turns, and then we went for chips.
