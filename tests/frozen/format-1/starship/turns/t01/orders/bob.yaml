# Starship: the orders of bob for round 1 of 5.
#
# These orders are legal as they stand. After each ship's colon write an enemy from the list
# below, or hold, or jump to hold fire and leave at the round's end. Keep the spaces at the start
# of each line. A line that starts with # is only a note.

ships:
  # Merc Cruiser: merc cruiser, 800 tons, hull 16 of 16, armor 3
  # It has laser-1, missile-1, laser-2, sand-1, laser-3, missile-2, laser-4, sand-2.
  merc-cruiser: {target: ann/merc-cruiser, warhead: missile}
  # Patrol Cruiser: patrol cruiser, 400 tons, hull 8 of 8, armor 1
  # It has laser-1, missile-1, laser-2, missile-2.
  patrol-cruiser: {target: ann/merc-cruiser, warhead: missile}

# ENEMIES
#   ann/merc-cruiser: merc cruiser, 800 tons, hull 16 of 16, armor 3
#       laser-1, missile-1, laser-2, sand-1, laser-3, missile-2, laser-4, sand-2
#   ann/patrol-cruiser: patrol cruiser, 400 tons, hull 8 of 8, armor 1
#       laser-1, missile-1, laser-2, missile-2
#   rex/thuban: merc cruiser, 800 tons, hull 16 of 16, armor 3
#       laser-1, missile-1, laser-2, sand-1, laser-3, missile-2, laser-4, sand-2
#   rex/ankaa: scout, 100 tons, hull 4 of 4, armor 0
#       laser-1
#   rex/castor: scout, 100 tons, hull 4 of 4, armor 0
#       laser-1
#   rex/shaula: scout, 100 tons, hull 4 of 4, armor 0
#       laser-1
#   rex/wezen: gunboat, 50 tons
#       missile-1
#   rex/izar: gunboat, 50 tons
#       missile-1
#
# WARHEADS
#   missile      to hit 0, penetration +6, sweep +2
#   proximity-a  to hit +1, penetration +3, sweep +1
#   proximity-b  to hit +2, penetration 0, sweep 0
#
# To split a ship's fire, name a turret, or lasers, missiles or sand, inside its braces:
#   merc-cruiser: {target: ann/merc-cruiser, sand-2: rex/izar}
# Sand is thrown against the lasers of the ship's target, unless you name another.
