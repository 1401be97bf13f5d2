format: 1
title: 'The Dust Bowl'
about: A season against three hard bots. An AI model wrote the orders of the Kestrels turn by turn, playing to win.
game: roadwar
secrecy: open
players:
  kestrels:
  red:
    bot: raider
  blue:
    bot: warden
  gold:
    bot: hijacker

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
  ruleset: season
