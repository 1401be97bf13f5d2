buildings: [destroyed]
shots_at_objective: 6
unfinished: no
units:
  blue/truck-1: immobile
  red/truck-1: {status: withdrew, damage: {armor-front: 8}, fired: {gun: 9}}
characters:
  red/driver-1: {wounds: 1, body_armor: 3, kills: 1, skills: {gunner: success}}
story: They came at dawn.
