# Written by a bot, in the style 'brawler'.
name: Green Squadron
ships:
  alcor: {design: merc-cruiser, lasers: pulse}
  wezen: {design: scout, lasers: beam}
  menkar: {design: scout, lasers: beam}
  fomalhaut: {design: scout, lasers: beam}
  castor: {design: scout, lasers: beam}
