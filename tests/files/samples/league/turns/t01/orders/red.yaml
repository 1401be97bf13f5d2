attack: [mill]
away: no
spend:
  - resource: gold
    amount: 10
    note: Bribes
