format: 1
title: Frozen Road
game: convoy
secrecy: sealed
players:
- ann
- bob
