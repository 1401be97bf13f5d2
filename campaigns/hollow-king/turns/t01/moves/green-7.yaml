# Written by a bot, in the style 'crowd'.
unit: witches
volunteer: 3
