# What an editor says of each key, under the name of its form.
any:
  at: A point in inches, across and then up, such as 12, 30.
Founding:
  officer: Your officer's name.
  deploy: For each company, a point near your own edge. The others are spread evenly.
Orders:
  move: For each unit, a town, a point or hold. It stands until you give another.
  cards: The cards to play, best wish first.
  fire: For each unit or for all, an enemy, nearest, weakest, strongest, in-town, in-open, tanks or none.
  officer: Whom your officer helps.
Play:
  play: A card in your hand, best or none.
  target: An enemy, in-town, in-open, tanks or any.
OfficerOrders:
  morale: Whose morale he helps. Your companies, in-town, in-open, any or none.
  markers: Whose markers he helps with. Your companies, in-town, in-open, any or none.
  rally: Whom he helps to rally. Your companies, in-town, in-open, any or none.
Map:
  size: The field's width and depth in inches, such as 48 x 60.
  towns: Each town, under an id.
  woods: A list of woods.
  road: The road's points, from one side's edge to the other's.
Area:
  at: Its middle, in inches across and then up.
  size: Its width and depth in inches. By default, 6 x 6.
Town:
  enclosure: Whether it is a walled enclosure.
Deck:
  effects: Effects to change or add, each under an id.
  cards: The cards, each under an id. They replace the usual ones.
Effect:
  casualties: The chance in a hundred of each casualty.
  panic: Whether the target falls back.
  companies: How many companies join you.
  tank: Whether a tank joins you by the road.
  missiles: Whether the target gets missiles and fights that tank.
Card:
  town: Its effect on a target in a town.
  open: Its effect on a target in the open.
  copies: How many are in the deck.
SkirmishAmendment:
  give: New units.
  units: For each unit, what changes.
  remove: Units to take off the field.
  towns: For each town, the player who holds it, or none.
  players: For each player, what changes.
Gift:
  player: Who gets it.
  kind: What it is.
UnitChange:
  men: How many men the company has.
  markers: How many markers it has.
  hits: How many hits the tank has taken.
  gun: Whether it has the machine gun.
  missiles: Whether it has missiles.
ForceChange:
  officer: How the officer stands.
  killed: How many of the player's men and officers have been killed.
