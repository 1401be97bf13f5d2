# Written by a bot, in the style 'brawler'.
ships: {wezen: red/deneb, menkar: red/deneb, fomalhaut: red/deneb, castor: red/deneb}
