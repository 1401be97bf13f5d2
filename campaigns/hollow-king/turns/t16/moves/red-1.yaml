# Written by a bot, in the style 'crowd'.
unit: lancers
volunteer: 3
