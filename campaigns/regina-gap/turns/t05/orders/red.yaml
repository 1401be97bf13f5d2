# Written by a bot, in the style 'brawler'.
ships:
  capella: green/fomalhaut
  nashira: green/fomalhaut
  maia: green/fomalhaut
  gienah: {target: green/fomalhaut, warhead: missile}
  enif: green/fomalhaut
  unuk: green/fomalhaut
