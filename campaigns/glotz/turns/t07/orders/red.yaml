# Written by a bot, in the style 'bold'.
move: {s1: farm, s2: churchyard, s3: glotz, s4: churchyard, s5: kessel, s6: brenn, s7: glotz, s8: farm}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
