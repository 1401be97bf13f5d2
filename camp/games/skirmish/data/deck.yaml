# The effects and their chances are the original's. The cards' names, their copies and the way that
# effects are paired are ours, chosen so that a side gains seven or eight companies in ten turns.

effects:
  ambush: {name: Ambush, companies: 2}
  woods: {name: Men in the woods, companies: 1}
  booby-trap: {name: Booby trap, casualties: [60]}
  grenade: {name: Grenade, casualties: [60]}
  minefield: {name: Minefield, casualties: [70]}
  mortars: {name: Mortar barrage, casualties: [50, 60]}
  panic: {name: Panic, panic: yes}
  tank: {name: Tank, tank: yes}
  tank-duel: {name: Tank duel, tank: yes, missiles: yes}

# 'town' is the effect on a target in a town, and 'open' on a target in the open.
cards:
  cellars: {name: Cellars, town: ambush, open: minefield, copies: 2}
  rooftops: {name: Rooftops, town: ambush, open: mortars}
  partisans: {name: Partisans, town: booby-trap, open: woods, copies: 2}
  stragglers: {name: Stragglers, town: panic, open: woods, copies: 2}
  sappers: {name: Sappers, town: booby-trap, open: minefield, copies: 3}
  whistles: {name: Whistles, town: panic, open: mortars, copies: 3}
  spotter: {name: Spotter, town: grenade, open: mortars, copies: 2}
  raiders: {name: Raiders, town: grenade, open: grenade, copies: 3}
  armor: {name: Armor, town: tank, open: tank}
  duel: {name: Duel, town: tank-duel, open: tank-duel}
