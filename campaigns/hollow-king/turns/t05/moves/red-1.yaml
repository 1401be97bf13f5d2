# Written by a bot, in the style 'crowd'.
unit: wardens
volunteer: 2
