# Written by a bot, in the style 'crowd'.
unit: witches
to: M3
