# Written by a bot, in the style 'hunter'.
ships:
  lesath:
    laser-1: red/aldebaran
    missile-1: {target: red/deneb, warhead: missile}
    laser-2: red/aldebaran
    sand-1: green/alcor
    laser-3: red/aldebaran
    missile-2: {target: green/alcor, warhead: missile}
    laser-4: red/gienah
    sand-2: green/alcor
  nunki:
    laser-1: red/aldebaran
    missile-1: {target: red/deneb, warhead: missile}
    laser-2: green/alcor
    missile-2: {target: green/alcor, warhead: missile}
