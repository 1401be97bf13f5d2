# Written by a bot, in the style 'brawler'.
ships: {fomalhaut: red/capella, castor: red/capella}
