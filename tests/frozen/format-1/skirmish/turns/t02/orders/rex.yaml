# Written by a bot, in the style 'bold'.
move: {n1: kessel, n2: glotz, n3: churchyard, n4: farm, n5: brenn, n6: brenn}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
