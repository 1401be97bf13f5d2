# Written by a bot, in the style 'brawler'.
ships: {wezen: red/aldebaran, menkar: red/aldebaran, fomalhaut: red/aldebaran, castor: red/aldebaran}
