weapons:
  laser:
    cost: 9000
