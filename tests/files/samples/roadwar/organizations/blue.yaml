name: Blue Guard
assets: {command: 1, intelligence: 1, repair: 1, supply: 1, personnel: 1}
characters:
  driver: {count: 2, skills: {driver: 1, gunner: 1}}
units:
  truck: {design: hauler, count: 2}
