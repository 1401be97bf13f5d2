# Skirmish, turn 2 of 6: the orders of Ann (south).
# You fire second. These are your standing orders: change what you like, or send them
# as they are. Whatever follows a # is only a note.
#
# The towns:
#   glotz        at 24, 30   nobody's
#   churchyard   at 8, 28    nobody's
#   farm         at 40, 32   nobody's
#   aldern       at 13, 14   yours
#   brenn        at 37, 17   the enemy's
#   kessel       at 11, 43   nobody's
#   ulmen        at 35, 46   the enemy's
#
# The enemy:
#   n1   in the open at (21.6, 44.1): 3 men, machine gun, 60 FP
#   n2   in Ulmen: 3 men, missiles, 30 FP
#   n3   in the open at (10.9, 56.1): 3 men, 30 FP
#   n4   in Ulmen: 3 men, 30 FP
#   n5   in Brenn: 3 men, 30 FP
#   n6   in Brenn: 3 men, 30 FP

# Where each unit heads: a town, a point (inches across, then up, such as 12, 30), or hold.
# A company goes 10" a turn, and a tank 15".
move:
  s1: aldern       # in Aldern: 3 men, machine gun, 60 FP
  s2: churchyard   # in Aldern: 3 men, missiles, 30 FP
  s3: glotz        # in the open at (26.4, 15.9): 3 men, 30 FP
  s4: brenn        # in Brenn: 3 men, 30 FP

# After both sides move, you may play one card on one enemy unit, at any range. You hold:
#   cellars
#     in a town:   Ambush: 2 companies join you
#     in the open: Minefield: 70% for a casualty
#   raiders
#     in a town:   Grenade: 60% for a casualty
#     in the open: Grenade: 60% for a casualty
# The first wish here that would do something is carried out, or else your best card is played.
cards:
  - play: best       # cellars, raiders, best or none
    target: any      # an enemy unit, in-town, in-open, tanks or any

# Whom to fire at, within 20": an enemy unit, nearest, weakest, strongest, in-town, in-open,
# tanks or none. A list, such as [tanks, weakest], is tried in order, and then the nearest.
fire:
  all: nearest
  # s1: weakest    (a unit can have a line of its own)

# Whom your officer helps, once each: one of your companies, in-town, in-open, any or none.
# He adds 10 to 20 to its chance, and has as great a chance of going to the rally zone.
officer:
  morale: in-town
  markers: any   # no marker comes off without him
  rally: none
