# A Hex War scenario. Save it as scenario.yaml beside campaign.yaml, and change what you like.
title: The Hollow King
about: >-
  The barrows east of the Sallow have opened, and the Hollow King is marching on the harvest fair.
  Three crossings lie between his host and Thornmere. The vale has five companies, and its
  neighbours would rather watch each other burn than help.

# One symbol to a hex. Even rows lie half a hex to the east.
map:
  #  A B C D E F G H I J K L M N O
  -  m m h f f f . w . . h m m m m    # 1
  -   m h f f f . . w . . h h h m m   # 2
  -  h . f f . t . b . . . h t . m    # 3
  -   . . . f . . w . . f . . . s s   # 4
  -  . . . . . h w . f f . . s s .    # 5
  -   . t . . . . b . . . . . . . .   # 6
  -  . t . f . . . w . . h . . t h    # 7
  -   . . f f . . . w . h m h . . h   # 8
  -  . . . . . h . s w . h . . f f    # 9
  -   f . . t . . s s b . . . f f f   # 10
  -  f f . . . . s s w s . t . f m    # 11
  -   m f f . s s w w w s . . h m m   # 12

terrain:
  fields:    {symbol: ., colour: e6dfb8}
  forest:    {symbol: f, colour: a5c48f, look: trees}
  hills:     {symbol: h, colour: d9c08c, look: hills}
  marsh:     {symbol: s, colour: b9cdb4, look: reeds}
  town:      {symbol: t, colour: e3c2ab, look: houses}
  bridge:    {symbol: b, colour: cdb797, look: planks}
  water:     {symbol: w, colour: 93bfdc, look: waves, barred: yes}
  mountains: {symbol: m, colour: aaa49d, look: peaks, barred: yes}

# Players are on the first side unless campaign.yaml says otherwise.
sides:
  vale:   {name: The Vale, colour: 1f5fa8}
  hollow: {name: The Hollow Host, colour: 7d1f3f}

keys:
  B6:  {name: Thornmere, held_by: vale}
  D10: {name: Cider Cross, held_by: vale}
  F3:  Larkspur Abbey
  G6:  Mill Bridge
  I10: Heron Bridge
  M3:  {name: Gallows End, held_by: hollow}
  N7:  {name: Great Barrow, held_by: hollow}

abilities:
  shield-wall: {defence: 3}
  charge:      {attack: 3}
  woodcraft:   {terrain: {forest: 4, hills: 2}}
  rally:       {beside_friend: 3}
  herb-lore:   {healing: 2, shares: yes}
  ironclad:    {armor: 2}
  flight:      {passes: yes, attack: 1}
  rooted:      {no_retreat: yes, terrain: {forest: 3}}
  river-born:  {terrain: {marsh: 4, bridge: 4}}
  deathless:   {returns: 10}
  pack:        {beside_friend: 2}
  relentless:  {no_retreat: yes}

units:
  wardens: {name: Thornmere Wardens, side: vale, power: 15, speed: 2, ability: shield-wall, home: B6, at: E6}
  lancers: {name: Orchard Lancers, side: vale, power: 13, speed: 4, ability: charge, home: D10}
  rangers: {name: Briar Rangers, side: vale, power: 12, speed: 3, ability: woodcraft, home: D3}
  militia: {name: Harvest Militia, side: vale, power: 12, speed: 3, ability: rally, home: B7, at: E7}
  witches: {name: Hedge Witches, side: vale, power: 10, speed: 3, ability: herb-lore, home: D8}

  king:    {name: The Hollow King, side: hollow, power: 20, speed: 2, ability: deathless, home: N7}
  knights: {name: Barrow Knights, side: hollow, power: 13, speed: 3, ability: ironclad, home: N6}
  hounds:  {name: Grave Hounds, side: hollow, power: 7, speed: 4, ability: pack, home: L11}
  crows:   {name: Carrion Crows, side: hollow, power: 6, speed: 3, ability: flight, home: M3}
  levy:    {name: The Bone Levy, side: hollow, power: 10, speed: 2, ability: pack, home: M8}
  drowned: {name: The Drowned, side: hollow, power: 15, speed: 3, ability: river-born, home: N4, arrives: 8}
  giant:   {name: The Wicker Giant, side: hollow, power: 24, speed: 2, ability: relentless, home: O6, arrives: 12}

  oaks:    {name: Walking Oaks, faction: wildwood, power: 12, speed: 1, ability: rooted, home: E2}
  owls:    {name: Owl Riders, faction: wildwood, power: 5, speed: 5, ability: flight, home: C3}
  engine:  {name: The Threshing Engine, faction: foundry, power: 14, speed: 2, ability: ironclad, home: A4}
  eelers:  {name: Fen Eelers, faction: fenfolk, power: 10, speed: 3, ability: river-born, home: F12}
  reavers: {name: Red Reavers, faction: company, power: 9, speed: 4, ability: charge, home: A9}

factions:
  wildwood:
    name: The Wildwood Court
    about: Older than the vale, and slow to forgive an axe.
    excludes: foundry
  foundry:
    name: The Cinder Foundry
    about: It will lend its one great engine, for timber rights.
  fenfolk:
    name: The Fenfolk
    about: They know every ford, and remember who burned their boats.
    excludes: company
  company:
    name: The Red Company
    about: Sellswords, lately in the boat-burning trade.

# The points that one of each is worth.
goods: {ammunition: 2, meals: 3, brews: 4, weapons: 6, gizmos: 8}
