# Written by a bot, in the style 'crowd'.
unit: owls
donate: {ammunition: 12}
