"""Bots. They see the state, all of which is public, and answer with ordinary orders.

files        the file that a bot sends, whichever is owed: start here
styles       the bots' forces and levels, as data
founding     a bot's founding
upkeep       ransoms, the shop and the market
duels        call outs and their answers
missions     the defence, patrols and scouts, around the raids
raiding      choosing raids
estimates    how a raid would go: roughly, and by fighting it
choices      choosing designs, equipment and crews
random_bot   a bot that does legal things at random
"""
