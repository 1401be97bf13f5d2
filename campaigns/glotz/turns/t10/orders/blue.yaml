# Written by a bot, in the style 'steady'.
move: {n1: glotz, n2: churchyard, n3: churchyard, n4: farm, n5: churchyard, n6: kessel, nt1: ulmen, n7: farm, n8: ulmen, nt2: farm, nt3: glotz, n9: kessel, n10: glotz}
fire: [tanks, in-town, weakest]
officer: {morale: in-town, markers: any, rally: none}
