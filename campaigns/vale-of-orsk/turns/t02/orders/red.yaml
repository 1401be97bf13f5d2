# Written by a bot, in the style 'wary'.
shrike-1: escort the bombers
shrike-2: escort the bombers
vulture-1: attack the convoy
vulture-2: attack the convoy
vulture-3: attack the convoy
