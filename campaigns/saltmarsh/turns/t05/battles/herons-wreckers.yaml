scores:
  wreckers: 5
  herons: 0
rosters:
  herons:
    stilts:
      xp: 2
      kills: 2
    quill:
      xp: 1
      roll: injury
  wreckers:
    gull:
      xp: 2
      kills: 2
      roll: advance
    hook:
      xp: 1
