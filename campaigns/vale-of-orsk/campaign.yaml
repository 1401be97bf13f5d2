format: 1
title: 'The Vale of Orsk'
about: 'Bots played this campaign, with the seed “1”.'
game: convoy
secrecy: open
players:
  red: {bot: wary}
  blue: {bot: bold}

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
