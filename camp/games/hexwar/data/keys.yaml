# What an editor says of each key, under the name of its form.
any:
  unit: The unit's id.
  to: Where it moves or attacks. A hex such as G6, a key hex's name, or a unit's id.
  donate: For each kind of goods, how many are given to the unit.
  ally: The faction to ally with.
Move:
  volunteer: How many hours you volunteer for the unit.
Entry:
  volunteers: The names of those who volunteer for the unit.
  hours: How many hours they serve.
  by: Who gave the goods.
  award: Power to add to the unit. A minus takes it away.
  place: A free hex to put the unit on.
  side: The side that makes the alliance. By default, the first.
  undo: The unit or faction of the last thing done this hour, to take that back.
Scenario:
  title: The scenario's title.
  map: A row to a line, and a symbol to a hex. Even rows lie half a hex to the east.
  terrain: Each kind of ground, under an id.
  sides: Two to four sides. Players are on the first unless campaign.yaml says otherwise.
  keys: The hexes that are fought for, such as G6.
  abilities: Each ability, under an id.
  units: Each unit, under an id.
  factions: Those that a side can ally with, each under an id.
  goods: For each kind of goods, the points that one is worth.
Terrain:
  symbol: The letter or sign that stands for it on the map.
  barred: Yes keeps units out.
  look: How it is drawn.
Key:
  held_by: The side that holds it at the start.
Ability:
  attack: How much more when it attacks.
  defence: How much more when it defends.
  terrain: For each kind of ground, how much more in a fight for such a hex.
  beside_friend: How much more with a friend on or next to the hex of the fight.
  armor: How much less it loses in each fight.
  healing: How much more it regains when it rests.
  shares: Whether it can share a friend's hex.
  passes: Whether its path can cross enemies.
  no_retreat: Whether it stays when it loses.
  returns: The power with which it comes back from destruction, once.
Card:
  side: The side that it fights for.
  faction: In place of a side, the faction whose ally gets it.
  power: Its power at the start.
  speed: How many hexes it can move.
  ability: One of the scenario's abilities.
  home: Its home hex.
  at: The hex that it starts on. By default, its home.
  arrives: The hour in which it comes on.
Faction:
  excludes: The factions that will not share an ally with it.
