# Written by a bot, in the style 'steady'.
move: {n1: farm, n2: churchyard, n3: kessel, n4: farm, n5: churchyard, n6: glotz, nt1: ulmen}
fire: [tanks, in-town, weakest]
officer: {morale: in-town, markers: any, rally: none}
