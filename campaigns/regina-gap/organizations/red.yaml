# Written by a bot, in the style 'brawler'.
name: Red Squadron
ships:
  aldebaran: {design: patrol-cruiser, lasers: beam}
  deneb: {design: patrol-cruiser, lasers: beam}
  capella: {design: scout, lasers: pulse}
  nashira: {design: scout, lasers: pulse}
  maia: {design: scout, lasers: pulse}
  gienah: {design: gunboat}
  enif: {design: fighter, lasers: pulse}
  unuk: {design: fighter, lasers: beam}
