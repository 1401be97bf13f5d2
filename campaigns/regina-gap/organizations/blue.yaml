# Written by a bot, in the style 'hunter'.
name: Blue Squadron
ships:
  lesath: {design: merc-cruiser, lasers: pulse}
  nunki: {design: patrol-cruiser, lasers: pulse}
