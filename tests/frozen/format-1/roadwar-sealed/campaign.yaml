format: 1
title: Frozen Envelopes
game: roadwar
secrecy: sealed
players:
  red: null
  blue: null
  rex:
    bot: true
deadline: 3d
rules:
  weeks: 2
  pace: quick
