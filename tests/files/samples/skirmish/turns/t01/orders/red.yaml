move:
  s1: mill
  s2: 12, 30
cards:
  - {play: relief, target: [n1]}
fire:
  all: [tanks, weakest]
officer:
  morale: in-town
