# Written by a bot, in the style 'crowd'.
unit: militia
donate: {weapons: 4}
