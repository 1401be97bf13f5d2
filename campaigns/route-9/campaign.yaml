format: 1
title: The Route 9 War
game: roadwar
about: |
  Three outfits, one highway, six weeks to settle who runs it.

  The Saints and their first week are the original rules' example of play.
  Their opponents' forces and the battle reports are invented to fit that story.
secrecy: open
players: [saints, militia, jackals]
rules:
  weeks: 6
  battles: table
