"""Bots. They see the state, all of which is public, and answer with ordinary orders.

files        the file that a bot sends, whichever is owed: start here
styles       the bots' ways of playing, as data
founding     a bot's founding
upkeep       ransoms, purchases, the shop and duels
missions     raids, patrols and the defence
estimates    how a raid would go, worked out with no dice
choices      choosing designs, and crews for units
random_bot   a bot that does legal things at random
"""
