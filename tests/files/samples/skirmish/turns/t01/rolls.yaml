fire-s1: 40
