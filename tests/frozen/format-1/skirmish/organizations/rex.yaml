# Written by a bot, in the style 'bold'.
name: Rex Fusiliers
officer: Major Lindqvist
deploy: {n1: '20, 54', n2: '39, 54', n3: '10, 54', n4: '29, 54'}
