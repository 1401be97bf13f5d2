# Written by a bot, in the style 'brawler'.
ships: {menkar: red/aldebaran, fomalhaut: red/aldebaran, castor: red/aldebaran}
