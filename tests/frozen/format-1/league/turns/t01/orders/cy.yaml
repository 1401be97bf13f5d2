# Written by a bot, in the style 'steady'.
attack: [cold-bridge, black-ridge, ash-quarry]
