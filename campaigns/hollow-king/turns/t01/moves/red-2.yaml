# Written by a bot, in the style 'crowd'.
unit: wardens
to: G6
