format: 1
title: 'The Fight for Glotz'
about: 'Bots played this campaign, with the seed “152”.'
game: skirmish
secrecy: open
players:
  red: {bot: bold}
  blue: {bot: steady}

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
