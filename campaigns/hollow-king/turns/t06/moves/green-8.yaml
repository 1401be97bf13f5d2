# Written by a bot, in the style 'crowd'.
unit: witches
donate: {ammunition: 12}
