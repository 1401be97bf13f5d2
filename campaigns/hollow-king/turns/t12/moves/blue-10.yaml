# Written by a bot, in the style 'crowd'.
unit: lancers
to: F2
