# Written by a bot, in the style 'bold'.
move: {n1: glotz, n2: ulmen, n3: kessel, n4: farm}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
