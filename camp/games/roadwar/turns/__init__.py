"""The sequence of play, which calls the other rules in their order. Start at `sequence`.

sequence        resolving a window, and going on to the next
windows         who owes which file
player_orders   carrying out one player's orders, from top to bottom
periods         how a period opens and ends: income, healing and victory
retirement      letting a player go
amendments      corrections and awards
"""
