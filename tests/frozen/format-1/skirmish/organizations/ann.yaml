# Skirmish: the deployment of ann, on the south edge.
# It can be sent as it is. Whatever follows a # is only a note.

name: 'Ann'   # your battalion's name
officer:   # your officer's name, if you like
colour:    # of your counters, such as green, gold or navy
about:     # a few words for your page on the site

# Where each company starts: inches across from the west edge (0 to 48),
# then inches up from the south edge (for you, 0 to 6).
deploy:
  s1: 9, 6       # 3 men, machine gun, 60 FP
  s2: 19, 6      # 3 men, missiles, 30 FP
  s3: 28, 6      # 3 men, 30 FP
  s4: 38, 6      # 3 men, 30 FP

# Whoever holds more of these towns after turn 6 wins:
#   glotz        at 24, 30
#   churchyard   at 8, 28
#   farm         at 40, 32
#   aldern       at 13, 14
#   brenn        at 37, 17
#   kessel       at 11, 43
#   ulmen        at 35, 46
