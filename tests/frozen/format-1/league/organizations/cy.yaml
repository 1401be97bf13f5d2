# Written by a bot, in the style 'steady'.
roster:
  leader: {cost: 250}
  second: {cost: 250}
  recruit: {cost: 250}
