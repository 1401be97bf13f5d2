# Written by a bot, in the style 'steady'.
move: {n1: ulmen, n2: kessel, n3: kessel, n4: farm, n5: churchyard, n6: brenn}
fire: [tanks, in-town, weakest]
officer: {morale: in-town, markers: any, rally: none}
