# Starship: the fleet of bob.
#
# This fleet is legal as it stands. Change what you like, and keep the spaces at the start of
# each line. A line that starts with # is only a note. 'camp check' adds it all up for you.
#
# You have 1,200 tons. You may take one small craft for each 200 tons of ships.

name: 'Bob'
about:    # a few words for your page, if you like
colour:   # a name such as teal, or a code such as c8402f; blank picks one for you
emblem:   # one or two letters, or an emoji, for your shield

# Each line starts with an id of your choice, which orders will use: 'resolute: scout' will do.
# Inside the braces you can also give a name, and 'lasers: pulse' in place of beam.
# 'count: 2' under dart makes dart-1 and dart-2.
ships:
  merc-cruiser: {design: merc-cruiser}
  patrol-cruiser: {design: patrol-cruiser}

# DESIGNS. L is a laser turret, M missile and S sand; 3L fires three shots.
#   scout             100 tons  hull  4, armor 0  3L
#   patrol-cruiser    400 tons  hull  8, armor 1  3L 3M 3L 3M
#   merc-cruiser      800 tons  hull 16, armor 3  3L 3M 3L 3S 3L 3M 3L 3S
#   fighter            20 tons  small craft       1L
#   gunboat            50 tons  small craft       1M
#
# LASERS
#   beam   to hit +1, penetration 0, sweep −1
#   pulse  to hit 0, penetration +1, sweep 0
