format: 1
title: Frozen Glotz
game: skirmish
players:
  ann: null
  rex:
    bot: bold
rules:
  turns: 6
