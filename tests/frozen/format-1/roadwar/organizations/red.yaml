name: Red Raiders
assets:
  command: 2
  intelligence: 1
  repair: 1
  supply: 1
  personnel: 1
characters:
  driver:
    count: 5
    skills:
      driver: 1
      gunner: 1
    gear:
    - body-armor
designs:
  brawler:
    class: car
    cost: 9000
    hc: 2
    acc: 5
    armor: 20
    weapons:
      gun: machine-gun
    stat_line: Mid-size, MG front.
    buy: 5
