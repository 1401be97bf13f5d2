# Convoy, turn 1 of 12: the orders of bob, the defender.
#
# This is legal as it stands. Change the words after a colon. Whatever follows a # is only a note.
# A point is inches across from the west edge, then up from the south, such as 30, 20.
#
# The convoy's front is at (9, 42). It has vehicles 1, 2, 3, 4, 5, 6 and 7 on the table, making
#   for the north exit.
# The enemy:
#   kestrel-3: at (72, 14.4), heading west, speed 18, altitude 2; 2 of 2 hit points
#   heron-1: at (72, 19.2), heading west, speed 14, altitude 2; 3 of 3 hit points
#   heron-2: at (72, 24), heading west, speed 14, altitude 2; 3 of 3 hit points
#   condor-1: at (72, 28.8), heading west, speed 12, altitude 2; 5 of 5 hit points
#   condor-2: at (72, 33.6), heading west, speed 12, altitude 2; 5 of 5 hit points

# Where the convoy goes, at 8" a turn on a road and 4" off it.
#   north: by road to that exit. The last vehicle has 73.4" to go.
#   south: by road to that exit. The last vehicle has 74.6" to go.
#   a or b: by road to that city.  halt: stand still.  A point: across country.
#   Several in turn: [a, [36, 24], north]
convoy: north

# What your ground defences fire at: any, bombers, fighters, an aircraft, or hold.
flak: any
