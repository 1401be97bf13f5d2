scores:
  wreckers: 8
  tithe: 3
rosters:
  tithe:
    ledger:
      xp: 2
      kills: 1
    assessor:
      xp: 1
      roll: injury
  wreckers:
    hook:
      xp: 4
      kills: 1
      roll: advance
    gull:
      xp: 1
