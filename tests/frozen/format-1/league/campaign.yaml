format: 1
title: 'League'
about:   # a few words for the site's front page, if you like
game: league
secrecy: open
players:
  ann:
  bob:
  cy:
    bot: true

# House rules go here, each on a line that starts with two spaces. A change in mid-campaign is
# recorded, and holds from the next window.
rules:
  ruleset: gang-war
  format: map
  rounds: 3
