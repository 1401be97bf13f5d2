# What an editor says of each key, under the name of its form.
any:
  tons: Its tonnage.
  status: Whether it is still in the battle.
  crossed: For each row, the boxes crossed off in each column, such as 4 | 1.
  by: The player who scores it.
FleetFile:
  ships: Your ships and craft, each under a new id.
Bought:
  design: A design from 'camp starship catalog'.
  count: How many. 2 under the id wasp makes wasp-1 and wasp-2.
  lasers: Beam or pulse, for all its laser turrets or for each.
Aimed:
  target: An enemy to fire at, or hold.
  warhead: What missiles carry.
Orders:
  target: The enemy for whatever is not named under ships.
  ships: For each ship, a target, jump, hold, or orders for its turrets.
ShipOrders:
  jump: Yes holds its fire, and leaves at the round's end.
  turrets: A target for lasers, missiles, sand, or one turret such as missile-2.
Report:
  hit: One hit of yours.
  jump: Your ships that held their fire, and leave at the round's end.
TableHit:
  ship: The ship that was hit, such as carol/jackal.
  weapon: What hit it.
  damage: What the damage dice showed, with nothing added.
  sweeps: The sweep dice, in order.
  armor: The armor to use, in place of the sheet's now.
StarshipAmendment:
  hit: A hit to apply.
  correct: For each ship, as player/ship, what its sheet should show.
  award: For each side, tons to add to its score.
Catalog:
  designs: Ships' sheets, each under an id.
  craft: Small craft, each under an id.
Rows:
  hull: The hull row, with | between columns.
  cargo: The cargo row, with | between columns.
  power: The power plant's row, with | between columns.
  m_drive: The manoeuvre drive's row, with | between columns.
  j_drive: The jump drive's row, with | between columns.
  computer: The computer's row, with | between columns.
  weapons: The turrets' row, with | between columns.
  armor: The armor row, with | between columns.
Blueprint:
  based_on: A design that gives whatever is left out here.
  compartments: Yes adds 1 to each sweep number.
  heavy_frame: Yes adds 2 hull to each column.
Craft:
  weapons: Its turret, such as 1L, or none.
  armor: Its armor.
SheetFile:
  design: A design's id, or its own lines as in catalog.yaml.
