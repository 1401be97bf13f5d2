# Convoy: the attacking force of ann. Destroy the general's vehicle within 12 turns.
#
# This sample is legal as it stands. Change what you like, and keep the spaces at the start of
# each line. Whatever follows a # is only a note. 'camp check' adds it all up for you.
# You have 150 points, and the prices are at the foot of this file.

name: 'Ann'
colour:   # a name such as teal; blank picks one for you
faction: league   # league or corsairs

# What you face. A point is inches across from the west edge, then up from the south.
# The convoy's front is at (9, 42). The general can be in vehicles 2, 3, 4, 5 and 6.
#   vehicle-1, with a quad-gun: at (9, 42)
#   vehicle-7, with a quad-gun: at (0, 42)
#   heavy-battery-1: in Aldermoor (city A)
#   kestrel-1: in reserve, with group Alpha
#   kestrel-2: in reserve, with group Alpha
#   harrier-1: in reserve, with group Bravo
#   harrier-2: in reserve, with group Bravo

# One line for each aircraft. They are spread along your zone, which is the east edge from
# 12" to 36", heading straight in, low and at full speed. To place one yourself, write it so:
#   - {type: kestrel, at: 24, heading: west, speed: 6, altitude: 1}
aircraft:
  - kestrel
  - heron
  - heron
  - condor
  - condor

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
#   heron: 26 points; bomber, 3 hit points, speed 4 to 14, thrust 4, ceiling 7
#       nose guns: front arc, dice 2-1-0, damage 5+, ammo 4
#       bombs: dice 6, damage 3+, ammo 2
#       flies: straight, swoop, bank, turn, break
#   condor: 34 points; bomber, 5 hit points, speed 4 to 12, thrust 2, ceiling 6
#       turret: all round, air only, dice 3-1-0, damage 5+, ammo 6
#       bombs: dice 7, damage 2+, ammo 3
#       flies: straight, bank, turn
#
# corsairs: The Cinder Corsairs
#   wasp: 16 points; fighter, 2 hit points, speed 8 to 18, thrust 4, ceiling 7
#       guns: front arc, dice 5-2-0, damage 5+, ammo 5
#       flies: straight, swoop, bank, turn, break, wingover
#   shrike: 23 points; fighter, 2 hit points, speed 6 to 20, thrust 6, ceiling 9
#       lances: front arc, air only, dice 2-3-2, damage 3+, ammo 4
#       flies: straight, swoop, bank, turn, break, sideslip, wingover
#   jackdaw: 21 points; bomber, 2 hit points, speed 6 to 16, thrust 4, ceiling 7
#       rockets: front arc, ground only, dice 5-3-0, damage 3+, ammo 3
#       tail gun: rear arc, air only, dice 2-1-0, damage 5+, ammo 4
#       flies: straight, swoop, bank, turn, break
#   vulture: 31 points; bomber, 4 hit points, speed 4 to 12, thrust 4, ceiling 6
#       nose guns: front arc, dice 2-1-0, damage 5+, ammo 4
#       tail gun: rear arc, air only, dice 3-2-0, damage 5+, ammo 4
#       bombs: dice 7, damage 3+, ammo 3
#       flies: straight, bank, turn, sideslip
