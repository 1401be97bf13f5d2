format: 1
title: 'The Saltmarsh War'
about: This league is invented, to show a map campaign with a late joiner, a dropout and a disputed result. Nobody fought its battles.
game: league
secrecy: open
players:
  eels:
  herons:
  wreckers:
  lamps: {retired: yes}
  tithe:

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
  ruleset: gang-war
  format: map
  rounds: 5
