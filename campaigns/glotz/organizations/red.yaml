# Written by a bot, in the style 'bold'.
name: Red Rangers
officer: Colonel Sandor
deploy: {s1: '38, 6', s2: '9, 6', s3: '19, 6', s4: '28, 6'}
