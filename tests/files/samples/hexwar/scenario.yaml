title: The Ford
map:
  - . f w . .
  - . . . . f
  - . . w . .
terrain:
  fields: .
  forest: {symbol: f, colour: green, look: trees}
  water: {symbol: w, barred: yes}
sides:
  west: {name: Westby, colour: blue}
  east: Eastwick
keys:
  c2: The Ford
  a1: {held_by: west}
  e2: {name: The Grove, held_by: east}
abilities:
  ambush: {attack: 1, terrain: {forest: 3}}
units:
  pikes: {side: west, power: 10, speed: 2, home: a1, at: b2}
  bows: {side: east, power: 8, speed: 3, home: e1, at: c2, ability: ambush}
  bear: {side: east, power: 14, speed: 1, home: e3, arrives: 2}
  monks: {faction: abbey, power: 6, speed: 2, home: a3}
factions:
  abbey: {about: It wants the toll., excludes: [coven]}
  coven: The Coven
goods: {meals: 3}
