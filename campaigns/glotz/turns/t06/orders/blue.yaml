# Written by a bot, in the style 'steady'.
move: {n1: glotz, n2: kessel, n3: churchyard, n4: farm, n5: churchyard, n6: aldern, nt1: ulmen, n7: farm, n8: brenn}
fire: [tanks, in-town, weakest]
officer: {morale: in-town, markers: any, rally: none}
