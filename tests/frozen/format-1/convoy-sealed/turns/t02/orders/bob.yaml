# Convoy, turn 2 of 12: the orders of bob, the defender.
#
# This is legal as it stands. Change the words after a colon. Whatever follows a # is only a note.
# A point is inches across from the west edge, then up from the south, such as 30, 20.
#
# The convoy's front is at (16, 38.5). It has vehicles 1, 2, 3, 4, 5, 6 and 7 on the table, making
#   for the north exit.
# The enemy:
#   kestrel-3: at (60.2, 24.3), heading north-west (330°), speed 16, altitude 2; 2 of 2 hit points
#   heron-1: at (59, 23.9), heading north-west (300°), speed 14, altitude 1; 3 of 3 hit points
#   heron-2: at (59, 28.7), heading north-west (300°), speed 14, altitude 1; 3 of 3 hit points
#   condor-1: at (60, 28.8), heading west, speed 12, altitude 1; 5 of 5 hit points
#   condor-2: at (60, 33.6), heading west, speed 12, altitude 1; 5 of 5 hit points

# Where the convoy goes, at 8" a turn on a road and 4" off it.
#   north: by road to that exit. The last vehicle has 65.4" to go.
#   south: by road to that exit. The last vehicle has 66.6" to go.
#   a or b: by road to that city.  halt: stand still.  A point: across country.
#   Several in turn: [a, [36, 24], north]
convoy: north

# What your ground defences fire at: any, bombers, fighters, an aircraft, or hold.
flak: any
