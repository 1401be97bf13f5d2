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
