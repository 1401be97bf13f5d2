# Written by a bot, in the style 'crowd'.
unit: militia
donate: {ammunition: 12}
