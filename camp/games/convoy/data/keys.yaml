# What an editor says of each key, under the name of its form.
any:
  faction: The list that your force is chosen from.
  heading: A compass point such as north-west, or degrees from north.
  cost: Its price in points.
  hits: Its hit points.
  weapons: Each weapon, under an id.
Defence:
  road: The road that the convoy starts on.
  city_a: The ground defences of city a.
  city_b: The ground defences of city b.
  convoy: For each vehicle's number, its flak. Vehicle 1 leads.
  groups: Fighters in reserve, in groups under any names.
Raid:
  aircraft: Your aircraft.
Flight:
  type: A type from your faction's list.
  count: How many.
  at: How many inches along the edge it starts.
  speed: Its speed at the start. By default, its fastest.
  altitude: Its altitude at the start.
Pick:
  vehicle: The number of the general's vehicle, or random for a die at the end.
Orders:
  convoy: An exit, a city, a point or halt, or several in turn.
  flak: Targets for all the ground defences, best first.
  aircraft: For each aircraft, a goal, a manoeuvre, or more.
Flying:
  fly: A goal such as attack the convoy, or a manoeuvre such as turn left.
  speed: The new speed, or with a sign a change.
  altitude: The new altitude, or with a sign a change.
  fire: Targets, best first, or hold.
  enter: For an arriving fighter, how many inches along the defender's edge.
Board:
  width: Inches from west to east.
  depth: Inches from south to north.
  cities: The cities a and b.
  roads: Each road's points. Roads join only where they share a point.
  starts: The two roads that the convoy can start on.
  exits: The two exits, each a point of a road on the table's edge.
  attacker_zone: The stretch of one edge that the attacker sets up on.
  defender_edge: The edge that reserves come in by.
  terrain: Round features, each under an id.
City:
  at: Its middle, in inches across and then up.
Zone:
  edge: Which edge it is on.
  from: Where it begins, in inches along that edge.
  to: Where it ends, in inches along that edge.
Feature:
  at: Its middle, in inches across and then up.
  radius: Its radius in inches.
  height: Its height in levels. At 0 it is only scenery.
Lists:
  manoeuvres: Manoeuvres to change or add, each under an id.
  factions: Force lists to change or add, each under an id.
Manoeuvre:
  turns: The degrees turned as each equal leg begins.
  climb: How many levels it may go up or down.
Faction:
  aircraft: Its types of aircraft, each under an id.
  defences: Its ground defences, each under an id.
AircraftType:
  role: What it is for.
  min_speed: Its least speed, in inches a turn.
  max_speed: Its greatest speed, in inches a turn.
  thrust: The most that its speed changes in a turn.
  ceiling: Its greatest altitude.
  manoeuvres: The manoeuvres that it can fly.
DefenceType:
  ceiling: The greatest altitude that it can fire at.
Gun:
  dice: Its dice at short, medium and long range.
  damage: The roll on which a hit takes a hit point.
  ammo: How often it can fire.
Weapon:
  arc: Which way it fires. Bombs have below.
  against: What it can fire at.
ConvoyAmendment:
  points: For each player, victory points to add. A minus takes them away.
  hits: For each unit, its hit points. 0 destroys it.
