# Written by a bot, in the style 'bold'.
vehicle: 2
