# Written by a bot, in the style 'hunter'.
ships:
  nunki:
    laser-1: red/aldebaran
    missile-1: {target: red/deneb, warhead: missile}
    laser-2: red/aldebaran
    missile-2: {target: red/deneb, warhead: missile}
