# Written by a bot, in the style 'bold'.
convoy: north
harrier-3: chase bombers
