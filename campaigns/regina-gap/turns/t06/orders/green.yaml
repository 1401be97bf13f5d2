# Written by a bot, in the style 'brawler'.
ships: {castor: red/nashira}
