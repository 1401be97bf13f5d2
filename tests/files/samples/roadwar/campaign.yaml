format: 1
title: The Long Road
about: Two gangs want one road.
game: roadwar
players:
  red: {login: red-rider}
  blue: {via: red-rider, retired: no}
hosts: [the-host]
timezone: Europe/London
deadline: Thursday 18:00
notice: 12h
grace: 6h
table_nights: [2027-03-06 14:00]
skip: [2027-12-20 to 2028-01-02]
bot_after: 3
pause: no
rules:
  weeks: 6
  battles: either
