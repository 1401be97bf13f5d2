title: The Long Day
game: hexwar
players:
  red: {side: west}
  blue: {side: east, retired: no}
rules:
  hours: 12
