# Written by a bot, in the style 'steady'.
move: {n1: glotz, n2: churchyard, n3: kessel, n4: ulmen}
fire: [tanks, in-town, weakest]
officer: {morale: in-town, markers: any, rally: none}
