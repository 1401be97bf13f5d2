# Written by a bot, in the style 'brawler'.
ships:
  aldebaran: {target: green/wezen, warhead: missile}
  capella: green/wezen
  nashira: green/wezen
  maia: green/wezen
  gienah: {target: green/wezen, warhead: missile}
  enif: green/wezen
  unuk: green/wezen
