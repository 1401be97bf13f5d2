# What an editor says of each key, under the name of its form.
any:
  faction: Your army, house or team, in your own words.
  roster: New entries, each under a new id.
  csv: New entries as rows from a spreadsheet, under their headings.
  cost: What it costs.
  notes: Its gear, skills or anything else.
  counters: An amount for each of the club's counters.
  resources: An amount for each of the club's resources.
  roll: The club's tables to roll on for it.
  text: Words for the players.
Orders:
  away: Yes, if you cannot play this round.
  attack: The territories that you would fight for, best first.
  change: New names, costs or notes for entries, and rolls for them.
  remove: The entries that leave your roster.
  spend: Spending on anything but the roster.
Spending:
  resource: What is spent.
  amount: How much.
  note: What it is spent on.
ResultForm:
  winner: The player who won, or draw.
  scores: Each player's score in the battle.
  placings: The players, winner first.
  conceded: Whoever conceded.
Report:
  story: A few words about the battle.
  rosters: For each player, what their entries' counters gain, and their rolls.
Correction:
  round: The battle's round.
  battle: The battle's id, such as ann-bob.
LeagueAmendment:
  award: For each player, the club's awards that they get.
  points: For each player, a change of score.
  resources: For each player, changes of resources.
  rosters: For each player, changes to their entries' counters.
  territories: For each territory, its new holder, or none.
  result: The right result of a battle that is over.
Club:
  resources: What players earn and spend, each under an id.
  counters: What is counted for each entry of a roster, each under an id.
  tables: The tables that camp rolls on, each under an id.
  scenarios: What each fixture rolls among, each under an id.
  awards: What a host can give, each under an id.
  underdogs: A bonus for trailing in score, or in cost.
  territories: What is fought for, each under an id.
Resource:
  start: How much a new force has.
  round: How much each round brings.
  win: How much a win brings.
  draw: How much a draw brings.
  loss: How much a loss brings.
  buys_roster: Yes, if it pays for roster entries.
Counter:
  ranks: Each threshold, with the rank that it gives.
DiceTable:
  dice: What is rolled.
  rows: Each roll, or run of rolls such as 2-4, with its result.
Row:
  out: How many rounds the entry misses.
  remove: Yes, if the entry leaves the roster.
Territory:
  worth: The points that it adds at the end.
  income: The resources that it brings each round.
  boon: What its holder gets at the table, in words.
  home: The player whose home it is.
  holder: The player who holds it at the start.
  neighbours: The territories next to it.
  at: How far across and how far down the map it is, each from 0 to 100.
Award:
  points: What it adds to the score.
Underdog:
  step: How far behind a player must be for each bonus.
