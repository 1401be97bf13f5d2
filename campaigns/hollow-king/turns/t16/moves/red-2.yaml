# Written by a bot, in the style 'crowd'.
unit: oaks
donate: {ammunition: 12}
