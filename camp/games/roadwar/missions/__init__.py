"""The rules for missions, from the orders until a battle is set.

assignments   assigning people and units to raids, patrols, scouting and defence
detection     whether scouts and radar see a raid coming
patrols       patrols intercepting the raids that were seen
raids         the order in which raids arrive, and who meets them
call_outs     call outs, answers and arenas
"""
