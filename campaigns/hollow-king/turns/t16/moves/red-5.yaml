# Written by a bot, in the style 'crowd'.
unit: reavers
to: K10
