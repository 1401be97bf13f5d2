# Written by a bot, in the style 'brawler'.
ships:
  aldebaran: {target: blue/nunki, warhead: missile}
  deneb: {target: blue/nunki, warhead: missile}
  capella: blue/nunki
  nashira: blue/nunki
  maia: blue/nunki
  gienah: {target: blue/nunki, warhead: missile}
  enif: blue/nunki
  unuk: blue/nunki
