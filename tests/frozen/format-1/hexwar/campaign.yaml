format: 1
title: Frozen Vale
game: hexwar
players:
  ann:
  bob:
  cy:
rules:
  hours: 6
