# Convoy, turn 4 of 12: the orders of ann, the attacker.
#
# This is legal as it stands. Change the words after a colon. Whatever follows a # is only a note.
# A point is inches across from the west edge, then up from the south, such as 30, 20.
#
# The convoy's front is at (29, 29.1). It has vehicles 1, 2, 3, 4, 5, 6 and 7 on the table, making
#   for the north exit.
# The enemy:
#   vehicle-1, with a quad-gun: at (29, 29.1); 2 of 2 hit points
#   vehicle-7, with a quad-gun: at (22.1, 34.9); 2 of 2 hit points
#   heavy-battery-1: in Aldermoor (city A); 3 of 3 hit points
#   kestrel-1: at (18, 30), heading east, speed 18, altitude 1; 2 of 2 hit points
#   kestrel-2: at (18, 33), heading east, speed 18, altitude 1; 2 of 2 hit points
#   harrier-1: at (16, 36), heading east, speed 16, altitude 1; 3 of 3 hit points
#   harrier-2: at (14.9, 33.6), heading south-east (120°), speed 16, altitude 1; 3 of 3 hit points

# Give each aircraft a goal, which the program flies until you give another:
#   attack the convoy | attack fighters | chase kestrel-1 | escort bombers | go to 36, 24 | evade
# Or fly it by hand for a turn, with one of its manoeuvres. 'fire: hold' saves ammunition.
#   kestrel-3: {fly: wingover right, speed: 18, altitude: 2, fire: convoy}
#   straight: no turn, up or down 1
#   swoop: no turn, up or down 3
#   bank left or right: turns 30°, up or down 1
#   turn left or right: turns 60°, up or down 1
#   break left or right: turns 90°, up or down 1
#   sideslip left or right: shifts aside, up or down 1
#   wingover left or right: turns 180°, same altitude

# At (31.4, 28.2), heading west, speed 18, altitude 2. Next speed: 12 to 18.
# 2 of 2 hit points. Ammo: cannon 4. Flies: straight, swoop, bank, turn, break, sideslip,
#   wingover.
kestrel-3: attack any

# At (33.4, 26.3), heading west, speed 12, altitude 1. Next speed: 8 to 14.
# 3 of 3 hit points. Ammo: nose guns 3, bombs 2. Flies: straight, swoop, bank, turn, break.
heron-1: attack the convoy

# At (33.4, 31.1), heading west, speed 12, altitude 1. Next speed: 8 to 14.
# 2 of 3 hit points. Ammo: nose guns 3, bombs 2. Flies: straight, swoop, bank, turn, break.
heron-2: attack the convoy

# At (36, 28.8), heading west, speed 12, altitude 1. Next speed: 10 to 12.
# 5 of 5 hit points. Ammo: turret 6, bombs 3. Flies: straight, bank, turn.
condor-1: attack the convoy

# At (36.8, 29.6), heading south-west (240°), speed 12, altitude 1. Next speed: 10 to 12.
# 5 of 5 hit points. Ammo: turret 6, bombs 3. Flies: straight, bank, turn.
condor-2: attack the convoy
