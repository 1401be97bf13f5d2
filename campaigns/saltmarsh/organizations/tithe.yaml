name: The Tithe
faction: Collectors
colour: green
roster:
  assessor:
    name: The Assessor
    cost: 280
    notes: Leader; pistol and cutlass
  ledger:
    name: Ledger
    cost: 200
    notes: Long gun
  stamp:
    name: Stamp
    cost: 200
    notes: Boathook
  farthing:
    name: Farthing
    cost: 90
    notes: Knife
