# Convoy: the defending force of bob. Get the general out by an exit within 12 turns.
# The attacker will see all of this. You pick the general's vehicle next, in secret.
#
# This sample is legal as it stands. Change what you like, and keep the spaces at the start of
# each line. Whatever follows a # is only a note. 'camp check' adds it all up for you.
# You have 150 points, and the prices are at the foot of this file.

name: 'Bob'
colour:   # a name such as teal; blank picks one for you
faction: league   # league or corsairs

# Where the convoy starts. A point is inches across from the west edge, then up from the south.
#   high: from (0, 42)
#   low: from (0, 13)
road: high

# Ground defences in the cities, with commas between them. They never move.
city_a: heavy-battery   # Aldermoor (city A), at (22, 35)
city_b:    # Brandt (city B), at (46, 15)

# Ground defences with the convoy, by vehicle: 1 leads and 7 is last. At most 3.
# These vehicles cannot carry the general.
convoy:
  1: quad-gun
  7: quad-gun

# Fighters, in as many groups as you like, under any names. Each group rolls to arrive from
# turn 2, and comes in on the west edge.
groups:
  alpha: kestrel, kestrel
  bravo: harrier, harrier

# What you can buy. A weapon's dice are for short, medium and long range.
#
# league: The Meridian League
#   kestrel: 20 points; fighter, 2 hit points, speed 6 to 18, thrust 6, ceiling 9
#       cannon: front arc, air only, dice 4-3-1, damage 4+, ammo 5
#       flies: straight, swoop, bank, turn, break, sideslip, wingover
#   harrier: 24 points; fighter, 3 hit points, speed 6 to 16, thrust 4, ceiling 8
#       cannon: front arc, air only, dice 3-3-1, damage 4+, ammo 4
#       rockets: front arc, ground only, dice 2-2-0, damage 4+, ammo 1
#       flies: straight, swoop, bank, turn, break, sideslip
#   quad-gun: 12 points; ground defence, 2 hit points, ceiling 3
#       guns: dice 3-2-0, damage 5+, ammo 6
#   heavy-battery: 20 points; ground defence, 3 hit points, ceiling 7
#       shells: dice 1-2-2, damage 3+, ammo 6
#
# corsairs: The Cinder Corsairs, with no ground defences
#   wasp: 16 points; fighter, 2 hit points, speed 8 to 18, thrust 4, ceiling 7
#       guns: front arc, dice 5-2-0, damage 5+, ammo 5
#       flies: straight, swoop, bank, turn, break, wingover
#   shrike: 23 points; fighter, 2 hit points, speed 6 to 20, thrust 6, ceiling 9
#       lances: front arc, air only, dice 2-3-2, damage 3+, ammo 4
#       flies: straight, swoop, bank, turn, break, sideslip, wingover
