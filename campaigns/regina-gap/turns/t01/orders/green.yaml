# Written by a bot, in the style 'brawler'.
ships:
  alcor: {target: blue/lesath, warhead: missile}
  wezen: blue/lesath
  menkar: blue/lesath
  fomalhaut: blue/lesath
  castor: blue/lesath
