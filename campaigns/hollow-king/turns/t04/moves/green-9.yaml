# Written by a bot, in the style 'crowd'.
unit: rangers
to: M3
