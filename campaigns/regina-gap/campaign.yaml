format: 1
title: 'The Battle of Regina Gap'
about: 'Bots played this campaign, with the seed “17”.'
game: starship
secrecy: open
players:
  red:
    bot: brawler
  blue:
    bot: hunter
  green:
    bot: brawler

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
