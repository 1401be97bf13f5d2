title: The Long Vale
game: convoy
players:
  red: {side: defender}
  blue: {side: attacker}
rules:
  points: 150
