scores:
  wreckers: 6
  herons: 2
rosters:
  herons:
    quill:
      xp: 2
      kills: 2
    stilts:
      xp: 1
      roll: injury
  wreckers:
    gull:
      xp: 3
      kills: 2
      roll: advance
    ballast:
      xp: 1
story: Fog all night. It came down to the last turn.
