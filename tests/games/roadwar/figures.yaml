# The rulebook's tables, copied out a second time, for test_figures.py.

# to hit, damage, DP, $, spaces, shots, $ a shot, fire modifier, mend
weapons:
  machine-gun: [7, 1d, 3, 1000, 1, 20, 25, 0, medium]
  vulcan: [6, 2d, 3, 2000, 2, 20, 35, 0, medium]
  autocannon: [6, 3d, 4, 6500, 3, 10, 75, 0, medium]
  recoilless-rifle: [7, 2d, 4, 1500, 2, 10, 35, 0, medium]
  anti-tank-gun: [8, 3d, 5, 2000, 3, 10, 50, 0, medium]
  blast-cannon: [7, 4d, 5, 4500, 4, 10, 100, 0, medium]
  rocket-launcher: [8, 2d, 2, 1000, 2, 10, 35, 0, hard]
  micromissile-launcher: [8, 1d, 2, 750, 1, 10, 20, 0, hard]
  heavy-rocket: [9, 3d, 2, 200, 1, one use, 0, 0, hard]
  medium-rocket: [9, 2d, 2, 140, 1, one use, 0, 0, hard]
  aa-missile: [6, 4d, 3, 500, 1, one use, 0, 0, hard]
  light-laser: [6, 1d, 2, 3000, 1, no limit, 0, 0, hard]
  medium-laser: [6, 2d, 2, 5500, 2, no limit, 0, 1, hard]
  laser: [6, 3d, 2, 8000, 2, no limit, 0, 1, hard]
  heavy-laser: [6, 4d, 2, 12000, 3, no limit, 0, 2, hard]
  flamethrower: [6, 1d, 2, 500, 2, 10, 25, 4, medium]
  heavy-flamethrower: [6, 2d, 3, 1250, 3, 10, 50, 5, medium]
  minedropper: [null, 2d, 2, 500, 2, 10, 50, 0, medium]
  spikedropper: [null, 1d, 4, 100, 1, 10, 20, 0, medium]
  smokescreen: [null, "", 4, 250, 1, 10, 10, 0, medium]

# to hit, damage, $, shots, $ a shot, hurts only people and tires
hand_weapons:
  heavy-pistol: [7, "2", 100, 8, 0, yes]
  assault-rifle: [7, 1d+1, 400, 10, 0, yes]
  anti-vehicle-rifle: [8, 1d, 600, 10, 0, no]
  law: [8, 2d, 500, one use, 0, no]
  bazooka: [8, 3d, 1500, 4, 50, no]

# $, to hit, DP
equipment:
  ldr: [600, 0, 0]
  radar: [2500, 0, 0]
  long-range-radar: [10000, 0, 0]
  radar-detector: [300, 0, 0]
  radar-jammer: [3000, 0, 0]
  bollix: [5000, 0, 0]
  targeting-computer: [1000, 1, 0]
  hi-res-computer: [4000, 2, 0]
  body-armor: [250, 0, 3]
  improved-body-armor: [1500, 0, 6]

mounts: {turret-1: 1000, turret-2: 1500, turret-3: 2500, turret-4: 3500, cupola-3: 3500, cupola-4: 5500}
