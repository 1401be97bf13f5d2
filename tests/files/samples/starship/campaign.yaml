title: The Far Gap
game: starship
players: [red, blue]
rules:
  tons: 1000
  rounds: 8
