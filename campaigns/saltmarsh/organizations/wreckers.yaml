name: The Wreckers
faction: Salvagers
colour: red
roster:
  rust:
    name: Captain Rust
    cost: 260
    notes: Leader; pistol and cutlass
  hook:
    name: Hook
    cost: 190
    notes: Long gun
  ballast:
    name: Ballast
    cost: 180
    notes: Boathook
  gull:
    name: Gull
    cost: 120
    notes: Knife
