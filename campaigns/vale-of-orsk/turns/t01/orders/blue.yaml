# Written by a bot, in the style 'bold'.
convoy: north
