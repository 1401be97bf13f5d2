# Written by a bot, in the style 'crowd'.
unit: owls
to: J4
