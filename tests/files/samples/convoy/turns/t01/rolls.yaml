initiative-attacker-1: 5
