format: 1
title: 'The Hollow King'
about: 'Bots played this campaign, with the seed “6”.'
game: hexwar
secrecy: open
players:
  red:
    bot: crowd
  blue:
    bot: crowd
  green:
    bot: crowd

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
