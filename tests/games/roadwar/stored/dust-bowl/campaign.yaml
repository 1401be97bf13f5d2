format: 1
title: 'The Dust Bowl'
about: 'Bots played this campaign, with the seed “3”.'
game: roadwar
secrecy: open
players:
  red: {bot: hijacker}
  blue: {bot: raider}
  green: {bot: warden}
  gold: {bot: hijacker}

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
