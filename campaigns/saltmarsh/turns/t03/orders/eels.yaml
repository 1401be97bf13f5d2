attack:
- thorn-cross
- grey-docks
- red-ford
roster:
  sprat:
    name: Sprat
    cost: 70
    notes: Sling
spend:
- resource: cash
  amount: 20
  note: A word with the ferryman
