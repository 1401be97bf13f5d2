# Written by a bot, in the style 'crowd'.
unit: lancers
donate: {meals: 8}
