format: 1
title: Frozen Gap
game: starship
players:
  ann: null
  bob: null
  rex:
    bot: hunter
rules:
  damage_dice: 1d6
  rounds: 5
