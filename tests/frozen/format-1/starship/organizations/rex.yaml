# Written by a bot, in the style 'hunter'.
name: Rex Squadron
ships:
  thuban: {design: merc-cruiser, lasers: beam}
  ankaa: {design: scout, lasers: pulse}
  castor: {design: scout, lasers: pulse}
  shaula: {design: scout, lasers: beam}
  wezen: {design: gunboat}
  izar: {design: gunboat}
