# An arena series, for Car Wars nights. Rename anything, and change it as you play.
# 'camp check' finds any slip. How many drive in an event (battle_size) and the points for each
# place (placing_points) are house rules, in campaign.yaml. A roster lists a team's drivers.

# The winner of an event takes 'win', those who tie for first 'draw', and the rest 'loss'.
resources:
  purse: {name: Prize money, win: 5000, draw: 3000, loss: 1000}

# What is counted for each driver, and the ranks that it earns.
counters:
  kills: {name: Kills, ranks: {5: Ace, 10: Double ace}}
  fame: {name: Fame, ranks: {3: Local name, 8: Headliner}}

# A report asks for a roll, and camp makes it. Dice are 1d6, 2d6, d66 or d100.
tables:
  wreck:
    name: Out of the wreck
    dice: d66
    rows:
      11-12: {text: A minute's silence, remove: yes}
      13-26: {text: A week in hospital, out: 1}
      31-36: {text: Billed for the barrier, resources: {purse: -500}}
      41-62: Walked away
      63-66: {text: Climbed out waving, counters: {fame: 1}}

# Each event rolls for one of these.
scenarios:
  free-for-all: {name: Free-for-all, text: The last car moving wins.}
  laps: {name: Three laps, text: Weapons are free after the first.}
  flags: {name: Flags, text: A point for each corner that you touch and two for a kill.}

# A bonus for each step by which a team trails the best in its event.
underdogs:
  score: {step: 5, text: A sponsor adds $500 to your car's budget}

# What a host can give with an amendment.
awards:
  crowd: {name: Crowd's favourite, points: 1}
