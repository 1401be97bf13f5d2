# Written by a bot, in the style 'crowd'.
unit: rangers
volunteer: 4
