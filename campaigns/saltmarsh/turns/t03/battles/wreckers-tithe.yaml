scores:
  tithe: 7
  wreckers: 2
rosters:
  wreckers:
    ballast:
      xp: 3
      kills: 2
    rust:
      xp: 1
      roll: injury
  tithe:
    stamp:
      xp: 4
      kills: 2
      roll: advance
    assessor:
      xp: 1
story: The tide took half the table, and the plan with it.
