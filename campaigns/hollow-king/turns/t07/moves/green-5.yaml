# Written by a bot, in the style 'crowd'.
unit: oaks
volunteer: 3
