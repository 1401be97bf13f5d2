# What an editor says of each key, under the name of its form.
any:
  count: How many. 3 under the id zap makes zap-1 to zap-3.
  designs: Designs, each under a new id.
  for_sale: No takes it off the market. Those who own one keep it.
  cost: The price in dollars.
  tactics: How it fights when the program runs the battle.
  pledge: Dollars staked on the duel.
  vehicle: The vehicle to duel in. With none, the duel is on foot.
  mount: Which way the weapon faces.
  dp: Its damage points.
  spaces: How many spaces it takes, or for a static how many it has.
Founding:
  kind: What sort of outfit it is, such as a trucking company.
  assets: The level of each asset.
  characters: Your people, each under a new id.
  units: Your vehicles and statics, each under a new id.
Recruits:
  skills: The level of each skill, such as driver or gunner.
  gear: What each carries, such as body-armor.
Purchase:
  design: A design from 'camp roadwar catalog'.
  add: Equipment to fit, such as radar.
Orders:
  surrender: Yes gives up the campaign. [RW-3]
  sell: Units, and parts in stores, to sell as a week opens.
  pay_ransom: Your captured characters to buy back. [RW-43]
  raise: Assets to raise as a week opens, a level each time that one is named.
  buy: Units to buy as a week opens, each under a new id.
  recruit: Characters to hire as a week opens, each under a new id.
  unequip: For each character, gear to put in stores.
  equip: For each character, gear from stores or bought.
  hospital: Wounded characters to treat, in a week's first period.
  strip: For each unit, the parts to put in stores. An empty list takes everything.
  refit: For each unit, its new weapons, armor and equipment.
  repair: Units to repair, in order.
  jury_rig: For each unit, the parts to patch up.
  reload: Units, or characters' hand weapons, to reload.
  prisoners: For each prisoner, keep, kill, release or a price such as ransom 3000.
  deals: For each partner, what you give and get. Their orders must agree. [RW-53]
  call_outs: Challenges to duels. [RW-38]
  answers: For each of your characters who is called out, the answer.
  raids: Your raids.
  patrols: Your patrols.
  defend: For each asset, who guards it.
  scouts: Who watches for raiders.
  table: No leaves all your battles to the program, where the house rules give a choice.
  intercepts: For each patrol's number, the raid to stop, such as saints/command, or none.
Refit:
  parts: For each slot a weapon, and for each armor facing its points.
  add: Equipment to fit.
  remove: Slots to empty, and equipment to take out.
Fitting:
  type: The weapon for this slot.
  points: The new points of this armor facing.
Work:
  unit: The unit to work on.
  parts: Such as armor-front, a weapon's slot, tires or drivetrain. By default, all that need it.
PrisonerOrder:
  fate: What becomes of the prisoner.
  ransom: The price of their freedom, in dollars.
DealOrder:
  give: What you hand over.
  get: What you receive.
LotOrder:
  cash: Dollars.
  units: Units that change hands.
  prisoners: Prisoners who change hands.
CallOutOrder:
  by: Your character who makes the challenge.
  target: Who is challenged, such as militia/driver-1.
Answer:
  accept: Whether to fight.
RaidOrder:
  target: The player to raid.
  asset: Which of their assets to raid.
  units: Each unit with its crew, the driver first.
  screen: An escort that meets patrols.
  attack: Whether to go in first or last, among several attackers. [RW-30]
PartyOrder:
  units: Each unit with its crew, the driver first.
  pedestrians: Characters on foot.
TacticsOrder:
  break_off: When a damaged vehicle leaves the fight.
  surrender: No has an immobile vehicle fight on.
  ram: Whether vehicles may ram.
RaidTactics:
  first: What to shoot at first.
  five_shots: Whether to stay until five shots are fired at the objective. [RW-37]
  spare_trailer: Whether to spare the convoy's trailer.
PatrolOrder:
  units: Each unit with its crew, the driver first.
  prefer: Assets or raiders to intercept first. [RW-27]
  max_vehicles: The largest raid that this patrol takes on.
DefenceOrder:
  dropped: Dollars of mines and spikes.
  roofs: For each static, the number of the building that it stands on. [RW-41]
  gunners_in: For each static, the number of the building that its gunner sits in.
  anti_aircraft: No keeps the trailer's rockets even against aircraft. [RW-46]
Bookings:
  table: The battles that you will fight at the table.
Report:
  units: How each unit ended, as player/unit. One that is left out is unchanged.
  characters: How each character ended, as player/character.
  shots_at_objective: How many shots the raiders fired at the objective.
  buildings: How each building ended, in order.
  halted: Whether the convoy was halted.
  breached: Whether the convoy's trailer was breached.
  dropped_used: Dollars of mines and spikes that later attackers will not meet.
  winner: For a duel, a player or none.
  unfinished: Yes has the program go on from what is reported.
  breaches: With unfinished, how many breaches each building has.
  story: What happened, in Markdown.
UnitReport:
  status: How it ended. ok is still fighting, or for intercepted raiders going on.
  damage: For each part, the points lost in this battle.
  fired: For each weapon's slot, the shots fired in this battle.
  left: What the record sheet shows afterwards, in place of damage and fired.
Left:
  parts: For each part, the points that remain.
  shots: For each weapon's slot, the shots that remain.
CharacterReport:
  wounds: Hit points lost, after body armor.
  body_armor: Points of body armor lost.
  kills: How many kills they made.
  skills: For each skill, success or used.
  fired: For each hand weapon, the shots fired.
  fate: What became of them. [RW-43]
Catalog:
  designs: Vehicles and statics. A built-in id changes only the keys that it gives.
  weapons: Weapons for units.
  hand_weapons: Weapons for characters.
  equipment: Equipment and gear.
  mounts: For each mount of a static, its price.
Design:
  class: What sort of unit it is.
  cost: The price in dollars, with its weapons loaded and its equipment.
  stat_line: The design in the table game's own words. With no class, it is built from this.
  hc: Its handling class.
  acc: Its acceleration, such as 5 or 2.5.
  top_speed: Its top speed in miles an hour.
  off_road: Whether it is built for rough ground.
  compact: Whether it is a small target.
  seats: How many it carries. With none given, any crew fits.
  armor: Points for every facing, or for each, such as F20, R15.
  weapons: Each weapon, under a name for its slot.
  equipment: What is fitted to it.
  tires: How many tires it has, or which, such as 4 PR.
  tire_dp: The damage points of each tire.
  drivetrain_dp: The damage points of its drivetrain.
  armor_cost: Dollars for a point of its armor.
  tire_cost: Dollars for one of its tires.
  spare_spaces: Room for a refit's weapons.
  spare_armor: Points of armor that a refit may add.
  body: Its body, such as sedan or heavy trike.
  chassis: Its chassis, from light to extra-heavy.
  suspension: Its suspension, such as heavy or off-road.
  plant: Its power plant, such as large. With this, its figures follow from its parts.
  notes: Parts that only the table can use, for briefings.
  vehicle: What camp works out for the record. Leave it out.
OwnDesign:
  buy: How many to buy now, at founding or as a week opens.
Layer:
  all: Points for each facing that is not given.
  front: Points at the front.
  back: Points at the back.
  left: Points on the left.
  right: Points on the right.
  top: Points on top.
  under: Points underneath.
  type: Such as fireproof, laser-reflective, lrfp or metal.
Armor:
  metal: A layer of metal over the rest.
Mounted:
  type: A weapon from 'camp roadwar catalog'.
  linked: Whether it fires together with those like it on its mount.
Weapon:
  weight: Pounds, unloaded. A built design's weapons need it.
  shot_weight: Pounds for one shot.
  burst: Whether it wears metal armor on a 5 as well as a 6.
  laser: Whether reflective armor halves it.
  kind: How the program fights with it.
  to_hit: The roll that it needs on two dice.
  damage: Its damage, such as 2d or 1d+1.
  shots: How many shots it holds.
  one_use: Whether it is gone once it is fired.
  shot_cost: Dollars for one shot.
  fire: How readily it starts fires.
  range: How far it reaches.
  mend: How hard it is to repair.
  jury_rig: How hard it is to jury-rig.
Equipment:
  works_as: What the program takes it for.
  fitted: Whether a unit can have it.
  carried: Whether a character can carry it.
  to_hit: What it adds to rolls to hit.
  puts_out_on: It ends a fire on this or less, on one die.
RoadWarAmendment:
  players: For each player, what changes.
Changes:
  cash: Dollars to add. A minus takes them away.
  prestige: Prestige to add. A minus takes it away.
  recruit_points: Recruit points to add. A minus takes them away.
  assets: For each asset, levels to add. A minus takes them away.
  units: Free units, written as at founding.
  characters: Free characters, written as at founding.
  mend: Units to make as new, even wrecks.
  remove: Units to take away.
  heal: Characters to make whole and free, even the dead.
  kill: Characters who die.
  strike: Their own designs to strike out. Units of those designs are bought back.
