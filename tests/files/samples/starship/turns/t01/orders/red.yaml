target: corsair
warhead: proximity-a
ships:
  bastion:
    lasers: blue/jackal
    missile-1: {target: jackal, warhead: missile}
  dart: {jump: yes}
  wasp-1: hold
