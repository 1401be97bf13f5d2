# Written by a bot, in the style 'bold'.
move: {s1: farm, s2: churchyard, s3: glotz, s4: kessel, s5: aldern, s6: ulmen, s7: glotz, s8: farm, s9: farm, s10: churchyard, s11: aldern}
fire: [in-town]
officer: {morale: in-town, markers: any, rally: any}
