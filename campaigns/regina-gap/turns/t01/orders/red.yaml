# Written by a bot, in the style 'brawler'.
ships:
  aldebaran: {target: blue/lesath, warhead: missile}
  deneb: {target: blue/lesath, warhead: missile}
  capella: blue/lesath
  nashira: blue/lesath
  maia: blue/lesath
  gienah: {target: blue/lesath, warhead: missile}
  enif: blue/lesath
  unuk: blue/lesath
