hit:
  ship: blue/jackal
  weapon: laser
  damage: 3
  armor: 2
