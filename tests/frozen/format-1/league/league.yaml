# A gang war, with injuries and turf. Rename anything, and change it as you play.
# 'camp check' finds any slip. The cap on a roster's cost is a house rule, in campaign.yaml.

# Gangs get 'start' once, 'round' each round, and so much for a result. Turf adds its income.
resources:
  cash: {name: Cash, start: 1000, round: 20, win: 60, draw: 40, loss: 30, buys_roster: yes}
  respect: {name: Respect, win: 2, draw: 1}

# What is counted for each fighter, and the ranks that it earns.
counters:
  xp: {name: Experience, ranks: {4: Blooded, 10: Hardened, 20: Feared}}
  kills: Takedowns
  scars: Scars

# A report or an order asks for a roll, and camp makes it. Dice are 1d6, 2d6, d66 or d100.
tables:
  injury:
    name: Injuries
    dice: 2d6
    rows:
      2: {text: Never got up, remove: yes}
      3: {text: Left for dead, out: 2, counters: {scars: 1}}
      4: {text: Patched up at a price, resources: {cash: -20}}
      5-6: {text: Laid up, out: 1}
      7-9: Only bruises
      10-11: {text: A scar to show off, counters: {scars: 1}, resources: {respect: 1}}
      12: {text: Will not fall for that again, counters: {xp: 2}}
  advance:
    name: Advances
    dice: 1d6
    rows:
      1: Quicker on their feet
      2: A steadier aim
      3: Handier in a brawl
      4: Harder to put down
      5: Keeps a cool head
      6: A knack of your choice

# Each fixture rolls for one of these.
scenarios:
  handover: {name: The handover, text: Carry the bag off your own edge.}
  rooftops: {name: Rooftops, text: Hold the highest ground at the end.}
  lights-out: {name: Lights out, text: Nobody sees beyond short range.}
  last-stand: {name: Last gang standing, text: Fight until one side runs.}

# A bonus for each step by which a gang trails its opponent, in roster 'cost' or in 'score'.
underdogs:
  cost: {step: 100, resources: {cash: 15}, text: One re-roll}

# What a host can give with an amendment.
awards:
  painted: {name: Fully painted, points: 1}

# What is fought for. Rename these, or write your own. Orders use the id before the colon.
#   worth: points at the end     income: resources each round     boon: words for the table
#   home: whose home it is       holder: who has it at the start
#   neighbours: a border need be given on one side only     at: across and down, from 0 to 100
# To draw the map over a picture, save that as templates/league/map.jpg or map.png in this folder.
territories:
  old-mill:
    name: Old Mill
    worth: 0
    income: {cash: 5}
    home: ann
    neighbours: [red-ford, high-gate]
    at: [50, 8]
  red-ford:
    name: Red Ford
    worth: 1
    income: {cash: 5}
    neighbours: [salt-yard, high-gate, long-market]
    at: [86, 29]
  high-gate:
    name: High Gate
    worth: 2
    income: {cash: 10}
    neighbours: [low-tower]
    at: [50, 28]
  salt-yard:
    name: Salt Yard
    worth: 0
    income: {cash: 5}
    home: bob
    neighbours: [black-ridge, long-market]
    at: [86, 71]
  black-ridge:
    name: Black Ridge
    worth: 1
    income: {cash: 5}
    neighbours: [iron-wells, long-market, ash-quarry]
    at: [50, 92]
  long-market:
    name: Long Market
    worth: 2
    income: {cash: 10}
    neighbours: [low-tower]
    at: [69, 61]
  iron-wells:
    name: Iron Wells
    worth: 0
    income: {cash: 5}
    home: cy
    neighbours: [cold-bridge, ash-quarry]
    at: [14, 71]
  cold-bridge:
    name: Cold Bridge
    worth: 1
    income: {cash: 5}
    neighbours: [old-mill, ash-quarry, high-gate]
    at: [14, 29]
  ash-quarry:
    name: Ash Quarry
    worth: 2
    income: {cash: 10}
    neighbours: [low-tower]
    at: [31, 61]
  low-tower:
    name: Low Tower
    worth: 3
    income: {cash: 15}
    at: [50, 50]
