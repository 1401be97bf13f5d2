# Written by a bot, in the style 'crowd'.
unit: witches
donate: {gizmos: 3}
