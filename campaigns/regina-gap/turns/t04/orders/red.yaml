# Written by a bot, in the style 'brawler'.
ships:
  aldebaran: {target: green/menkar, warhead: missile}
  capella: green/menkar
  nashira: green/menkar
  maia: green/menkar
  gienah: {target: green/menkar, warhead: missile}
  enif: green/menkar
  unuk: green/menkar
