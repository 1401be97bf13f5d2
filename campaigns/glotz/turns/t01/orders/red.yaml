# Written by a bot, in the style 'bold'.
move: {s1: brenn, s2: aldern, s3: glotz, s4: farm}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
