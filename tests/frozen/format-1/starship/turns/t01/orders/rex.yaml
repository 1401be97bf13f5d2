# Written by a bot, in the style 'hunter'.
ships:
  thuban:
    laser-1: ann/patrol-cruiser
    missile-1: {target: bob/patrol-cruiser, warhead: missile}
    laser-2: ann/patrol-cruiser
    sand-1: ann/merc-cruiser
    laser-3: bob/patrol-cruiser
    missile-2: {target: ann/patrol-cruiser, warhead: missile}
    laser-4: bob/patrol-cruiser
    sand-2: ann/merc-cruiser
  ankaa: ann/patrol-cruiser
  castor: bob/patrol-cruiser
  shaula: ann/patrol-cruiser
  wezen: {target: ann/merc-cruiser, warhead: missile}
  izar: {target: bob/merc-cruiser, warhead: missile}
