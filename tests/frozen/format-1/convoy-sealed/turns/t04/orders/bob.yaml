# Convoy, turn 4 of 12: the orders of bob, the defender.
#
# This is legal as it stands. Change the words after a colon. Whatever follows a # is only a note.
# A point is inches across from the west edge, then up from the south, such as 30, 20.
#
# The convoy's front is at (29, 29.1). It has vehicles 1, 2, 3, 4, 5, 6 and 7 on the table, making
#   for the north exit.
# The enemy:
#   kestrel-3: at (31.4, 28.2), heading west, speed 18, altitude 2; 2 of 2 hit points
#   heron-1: at (33.4, 26.3), heading west, speed 12, altitude 1; 3 of 3 hit points
#   heron-2: at (33.4, 31.1), heading west, speed 12, altitude 1; 2 of 3 hit points
#   condor-1: at (36, 28.8), heading west, speed 12, altitude 1; 5 of 5 hit points
#   condor-2: at (36.8, 29.6), heading south-west (240°), speed 12, altitude 1; 5 of 5 hit points

# Where the convoy goes, at 8" a turn on a road and 4" off it.
#   north: by road to that exit. The last vehicle has 49.4" to go.
#   south: by road to that exit. The last vehicle has 50.6" to go.
#   a or b: by road to that city.  halt: stand still.  A point: across country.
#   Several in turn: [a, [36, 24], north]
convoy: north

# What your ground defences fire at: any, bombers, fighters, an aircraft, or hold.
flak: any

# Give each aircraft a goal, which the program flies until you give another:
#   attack bombers | attack fighters | chase kestrel-3 | escort the convoy | go to 36, 24 | evade
# Or fly it by hand for a turn, with one of its manoeuvres. 'fire: hold' saves ammunition.
#   kestrel-1: {fly: wingover right, speed: 18, altitude: 1, fire: kestrel-3}
#   straight: no turn, up or down 1
#   swoop: no turn, up or down 3
#   bank left or right: turns 30°, up or down 1
#   turn left or right: turns 60°, up or down 1
#   break left or right: turns 90°, up or down 1
#   sideslip left or right: shifts aside, up or down 1
#   wingover left or right: turns 180°, same altitude

# At (18, 30), heading east, speed 18, altitude 1. Next speed: 12 to 18.
# 2 of 2 hit points. Ammo: cannon 4. Flies: straight, swoop, bank, turn, break, sideslip,
#   wingover.
kestrel-1: attack bombers

# At (18, 33), heading east, speed 18, altitude 1. Next speed: 12 to 18.
# 2 of 2 hit points. Ammo: cannon 4. Flies: straight, swoop, bank, turn, break, sideslip,
#   wingover.
kestrel-2: attack bombers

# At (16, 36), heading east, speed 16, altitude 1. Next speed: 12 to 16.
# 3 of 3 hit points. Ammo: cannon 3, rockets 1. Flies: straight, swoop, bank, turn, break,
#   sideslip.
harrier-1: attack bombers

# At (14.9, 33.6), heading south-east (120°), speed 16, altitude 1. Next speed: 12 to 16.
# 3 of 3 hit points. Ammo: cannon 3, rockets 1. Flies: straight, swoop, bank, turn, break,
#   sideslip.
harrier-2: attack bombers
