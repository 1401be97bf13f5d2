# Written by a bot, in the style 'bold'.
move: {s1: farm, s2: churchyard, s3: glotz, s4: glotz, s5: glotz}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
