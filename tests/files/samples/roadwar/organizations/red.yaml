name: Red Riders
about: They haul anything.
colour: rust
assets: {command: 2, intelligence: 1, repair: 1, supply: 1, personnel: 1}
characters:
  driver: {count: 3, skills: {driver: 1, gunner: 1}, gear: [body-armor]}
units:
  truck: {design: hauler, count: 2, name: Sunday Best}
