name: Mudlark Eels
faction: Smugglers
colour: teal
roster:
  silt:
    name: Mother Silt
    cost: 270
    notes: Leader; pistol and cutlass
  needle:
    name: Needle
    cost: 210
    notes: Long gun
  coats:
    name: Two Coats
    cost: 150
    notes: Boathook
  pip:
    name: Pip
    cost: 130
    notes: Knife
