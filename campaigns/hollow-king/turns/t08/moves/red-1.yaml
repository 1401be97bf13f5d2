# Written by a bot, in the style 'crowd'.
unit: wardens
donate: {brews: 6}
