hit-red-bastion-laser-1-1: 9
