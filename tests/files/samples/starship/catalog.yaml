designs:
  raider:
    tons: 300
    hull: 3 | 3 (3)
    cargo: 80/4/30 | 80/4/30 (3)
    power: C B | A (2)
    m-drive: 2 1 | 1 (3)
    j-drive: 1 | none (3)
    computer: 2 | 1 (3)
    weapons: 3L 2M | 3S
    armor: 1 | 0
  monitor:
    based_on: patrol-cruiser
    compartments: yes
craft:
  launch: {tons: 20, weapons: none, armor: 1}
