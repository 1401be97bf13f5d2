# Written by a bot, in the style 'crowd'.
unit: lancers
donate: {weapons: 4}
