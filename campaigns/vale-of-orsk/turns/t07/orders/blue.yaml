# Written by a bot, in the style 'bold'.
convoy: north
harrier-1: chase bombers
kestrel-1: chase bombers
kestrel-2: chase bombers
harrier-2: chase bombers
harrier-3: chase bombers
