name: The Volunteers
officer: Major Simon
colour: green
deploy:
  s1: 24, 6
  s2: [12, 5.5]
