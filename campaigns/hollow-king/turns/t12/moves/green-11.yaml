# Written by a bot, in the style 'crowd'.
unit: witches
donate: {brews: 6}
