# Written by a bot, in the style 'brawler'.
ships:
  nashira: green/castor
  maia: green/castor
  gienah: {target: green/castor, warhead: missile}
  enif: green/castor
  unuk: green/castor
