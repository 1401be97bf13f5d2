# Written by a bot, in the style 'crowd'.
unit: militia
volunteer: 4
