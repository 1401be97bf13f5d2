# Written by a bot, in the style 'crowd'.
ally: wildwood
