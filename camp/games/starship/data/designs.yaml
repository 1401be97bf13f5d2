# The sheets of SS-5 and the craft of SS-11, written as a campaign's catalog.yaml is.
designs:
  scout:
    tons: 100
    hull: 4 (3)
    cargo: 3/4/40 (3)
    power: A (2)
    m-drive: 2 (3)
    j-drive: 2 (3)
    computer: 1/bis (3)
    weapons: 3L (never)
    armor: 0 (never)
  patrol-cruiser:
    tons: 400
    hull: 4 | 4 (4)
    cargo: 25/6/60 | 25/6/60 (4)
    power: H G F E | D C B (3)
    m-drive: 4 3 3 2 | 2 1 1 (4)
    j-drive: 3 2 | 2 1 1 (4)
    computer: 3 | 2 1 (4)
    weapons: 3L 3M | 3L 3M (never)
    armor: 1 | 0 (never)
  merc-cruiser:
    tons: 800
    hull: 4 | 4 | 4 | 4 (3)
    cargo: 10/6/91 | 10/6/92 | 10/6/91 | 10/7/92 (3)
    power: M L K | J H | G F | E D (2)
    m-drive: 3 2 2 | 2 2 | 1 1 | 1 1 (3)
    j-drive: 3 2 2 | 2 2 | 1 1 | 1 1 (3)
    computer: 5 4 | 3 | 2 | 1 (3)
    weapons: 3L 3M | 3L 3S | 3L 3M | 3L 3S (never)
    armor: 3 | 2 | 1 | 0 (never)
craft:
  fighter: {tons: 20, weapons: 1L, armor: 0}
  gunboat: {tons: 50, weapons: 1M, armor: 0}
