# The club's own words and tables. All of it is optional, and you can change it as you play.
# To use an example, delete the # before each of its lines. 'camp check' finds any slip.
# The numbers of the rules, such as rounds and points for a win, are in campaign.yaml.

# What a host can give with an amendment.
awards:
  painted: {name: Fully painted, points: 1}
  sporting: {name: Good sport, points: 1}

# Each fixture rolls for one of these.
#scenarios:
#  hold: {name: Hold the line, text: Most objectives at the end wins.}
#  raid: {name: Night raid, text: Nothing shoots beyond half range.}

# What is counted for each entry of a roster, and the ranks that it earns.
#counters:
#  xp: {name: Experience, ranks: {5: Veteran, 12: Hero}}
#  kills: Kills

# What players earn and spend. They get 'start' once, 'round' each round, and so much for a result.
#resources:
#  gold: {name: Gold, start: 500, round: 20, win: 30, draw: 20, loss: 10, buys_roster: yes}

# Tables that camp rolls on for an entry: 1d6, 2d6, d66 or d100.
#tables:
#  injury:
#    dice: 1d6
#    rows:
#      1: {text: Dead, remove: yes}
#      2-3: {text: Wounded, out: 1}
#      4-5: Unhurt
#      6: {text: Wiser for it, counters: {xp: 1}}

# A bonus for each step by which a player trails their opponent, in 'score' or in roster 'cost'.
#underdogs:
#  score: {step: 3, text: One re-roll}
