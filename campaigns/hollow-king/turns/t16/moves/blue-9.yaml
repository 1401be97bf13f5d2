# Written by a bot, in the style 'crowd'.
unit: oaks
to: D4
