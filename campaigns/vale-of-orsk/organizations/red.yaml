# Written by a bot, in the style 'wary'.
faction: corsairs
aircraft: [shrike, shrike, vulture, vulture, vulture]
