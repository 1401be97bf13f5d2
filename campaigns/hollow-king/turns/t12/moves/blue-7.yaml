# Written by a bot, in the style 'crowd'.
unit: oaks
donate: {gizmos: 3}
