# Skirmish, turn 3 of 6: the orders of Ann (south).
# You fire first. These are your standing orders: change what you like, or send them
# as they are. Whatever follows a # is only a note.
#
# The towns:
#   glotz        at 24, 30   nobody's
#   churchyard   at 8, 28    nobody's
#   farm         at 40, 32   nobody's
#   aldern       at 13, 14   yours
#   brenn        at 37, 17   the enemy's, clear of hidden troops
#   kessel       at 11, 43   the enemy's
#   ulmen        at 35, 46   the enemy's
#
# The enemy:
#   n1   in Kessel: 3 men, machine gun, 60 FP
#   n2   in the open at (29.3, 37.8): 3 men, missiles, 30 FP
#   n3   in the open at (9.9, 46.1): 3 men, 30 FP
#   n4   in the open at (37.9, 36.1): 3 men, 30 FP
#   n5   in Brenn: 3 men, 30 FP
#   n6   in Brenn: 3 men, 30 FP

# Where each unit heads: a town, a point (inches across, then up, such as 12, 30), or hold.
# A company goes 10" a turn, and a tank 15".
move:
  s1: aldern       # in Aldern: 3 men, machine gun, 60 FP
  s2: churchyard   # in the open at (10.1, 23.9): 3 men, missiles, 1 marker, 25 FP
  s3: glotz        # in the open at (24.7, 1.7): 2 men, 1 marker, 15 FP
  s4: brenn        # in the open at (37, 0): 3 men, 1 marker, 25 FP
  s5: brenn        # in Brenn: 3 men, 30 FP
  s6: brenn        # in Brenn: 3 men, 30 FP

# After both sides move, you may play one card on one enemy unit, at any range. You hold:
#   stragglers
#     in a town:   Panic: the target falls back
#     in the open: Men in the woods: 1 company joins you
#   partisans
#     in a town:   Booby trap: 60% for a casualty
#     in the open: Men in the woods: 1 company joins you
# The first wish here that would do something is carried out, or else your best card is played.
cards:
  - play: best       # stragglers, partisans, best or none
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
