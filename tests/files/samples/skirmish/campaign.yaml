title: The Mill Race
game: skirmish
players: [red, blue]
rules:
  hand: 3
