# Written by a bot, in the style 'crowd'.
unit: militia
to: K6
