title: Spring league
game: league
players: [red, blue]
rules:
  format: stakes
  rounds: 2
