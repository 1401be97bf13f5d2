# Written by a bot, in the style 'steady'.
name: Blue Guards
officer: Captain Voss
deploy: {n1: '29, 54', n2: '20, 54', n3: '10, 54', n4: '39, 54'}
