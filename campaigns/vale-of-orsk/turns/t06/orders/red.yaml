# Written by a bot, in the style 'wary'.
shrike-2: chase fighters
vulture-1: attack the convoy
vulture-2: attack the convoy
vulture-3: attack the convoy
