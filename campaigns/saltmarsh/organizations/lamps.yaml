name: Lamplighters
faction: Watchmen
colour: gold
roster:
  wick:
    name: Sergeant Wick
    cost: 280
    notes: Leader; pistol and cutlass
  tallow:
    name: Tallow
    cost: 250
    notes: Long gun
  snuff:
    name: Snuff
    cost: 210
    notes: Boathook
  moth:
    name: Moth
    cost: 80
    notes: Knife
