# Skirmish, turn 1 of 6: the orders of Ann (south).
# You fire first. These are your standing orders: change what you like, or send them
# as they are. Whatever follows a # is only a note.
#
# The towns:
#   glotz        at 24, 30   nobody's
#   churchyard   at 8, 28    nobody's
#   farm         at 40, 32   nobody's
#   aldern       at 13, 14   nobody's
#   brenn        at 37, 17   nobody's
#   kessel       at 11, 43   nobody's
#   ulmen        at 35, 46   nobody's
#
# The enemy:
#   n1   in the open at (20, 54): 3 men, machine gun, 60 FP
#   n2   in the open at (39, 54): 3 men, missiles, 30 FP
#   n3   in the open at (10, 54): 3 men, 30 FP
#   n4   in the open at (29, 54): 3 men, 30 FP

# Where each unit heads: a town, a point (inches across, then up, such as 12, 30), or hold.
# A company goes 10" a turn, and a tank 15".
move:
  s1: aldern       # in the open at (9, 6): 3 men, machine gun, 60 FP
  s2: churchyard   # in the open at (19, 6): 3 men, missiles, 30 FP
  s3: glotz        # in the open at (28, 6): 3 men, 30 FP
  s4: brenn        # in the open at (38, 6): 3 men, 30 FP

# After both sides move, you may play one card on one enemy unit, at any range. You hold:
#   sappers
#     in a town:   Booby trap: 60% for a casualty
#     in the open: Minefield: 70% for a casualty
#   whistles
#     in a town:   Panic: the target falls back
#     in the open: Mortar barrage: 50% and 60% for a casualty
# The first wish here that would do something is carried out, or else your best card is played.
cards:
  - play: best       # sappers, whistles, best or none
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
