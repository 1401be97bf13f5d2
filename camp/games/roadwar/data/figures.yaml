# Weapon and repair figures are those of the Car Wars Classic rulebook. Electronics, cupolas, hand
# weapons, the 4-space turret, most fire modifiers and lines marked † come from fan transcriptions.
# Lines marked "ours" are made up.

weapons:
  machine-gun:           {to_hit: 7, damage: 1d, dp: 3, cost: 1000, spaces: 1, shots: 20, shot_cost: 25}
  vulcan:                {to_hit: 6, damage: 2d, dp: 3, cost: 2000, spaces: 2, shots: 20, shot_cost: 35}
  autocannon:            {to_hit: 6, damage: 3d, dp: 4, cost: 6500, spaces: 3, shots: 10, shot_cost: 75}
  recoilless-rifle:      {to_hit: 7, damage: 2d, dp: 4, cost: 1500, spaces: 2, shots: 10, shot_cost: 35}
  anti-tank-gun:         {to_hit: 8, damage: 3d, dp: 5, cost: 2000, spaces: 3, shots: 10, shot_cost: 50, name: anti-tank gun}
  blast-cannon:          {to_hit: 7, damage: 4d, dp: 5, cost: 4500, spaces: 4, shots: 10, shot_cost: 100}  # †
  rocket-launcher:       {to_hit: 8, damage: 2d, dp: 2, cost: 1000, spaces: 2, shots: 10, shot_cost: 35, mend: hard, jury_rig: very-hard}
  micromissile-launcher: {to_hit: 8, damage: 1d, dp: 2, cost: 750, spaces: 1, shots: 10, shot_cost: 20, mend: hard, jury_rig: very-hard}
  heavy-rocket:          {to_hit: 9, damage: 3d, dp: 2, cost: 200, spaces: 1, one_use: yes, mend: hard, jury_rig: very-hard}
  medium-rocket:         {to_hit: 9, damage: 2d, dp: 2, cost: 140, spaces: 1, one_use: yes, mend: hard, jury_rig: very-hard}
  aa-missile:            {to_hit: 6, damage: 4d, dp: 3, cost: 500, spaces: 1, one_use: yes, mend: hard, jury_rig: very-hard, kind: anti-aircraft, name: anti-aircraft missile}  # †
  light-laser:           {to_hit: 6, damage: 1d, dp: 2, cost: 3000, spaces: 1, mend: hard, jury_rig: very-hard}
  medium-laser:          {to_hit: 6, damage: 2d, dp: 2, cost: 5500, spaces: 2, fire: 1, mend: hard, jury_rig: very-hard}
  laser:                 {to_hit: 6, damage: 3d, dp: 2, cost: 8000, spaces: 2, fire: 1, mend: hard, jury_rig: very-hard}
  heavy-laser:           {to_hit: 6, damage: 4d, dp: 2, cost: 12000, spaces: 3, fire: 2, mend: hard, jury_rig: very-hard}
  flamethrower:          {to_hit: 6, damage: 1d, dp: 2, cost: 500, spaces: 2, shots: 10, shot_cost: 25, fire: 4, range: 10}
  heavy-flamethrower:    {to_hit: 6, damage: 2d, dp: 3, cost: 1250, spaces: 3, shots: 10, shot_cost: 50, fire: 5, range: 10}  # †; its range is ours
  minedropper:           {kind: mines, damage: 2d, dp: 2, cost: 500, spaces: 2, shots: 10, shot_cost: 50}
  spikedropper:          {kind: spikes, damage: 1d, dp: 4, cost: 100, spaces: 1, shots: 10, shot_cost: 20}
  smokescreen:           {kind: smoke, dp: 4, cost: 250, spaces: 1, shots: 10, shot_cost: 10}
  bomb-rack:             {kind: bomb, to_hit: 9, damage: 6d, dp: 3, cost: 1500, spaces: 4, shots: 6, shot_cost: 250, fire: 2}  # ours

hand_weapons:
  heavy-pistol:       {kind: small-arm, to_hit: 7, damage: 2, cost: 100, shots: 8}
  assault-rifle:      {kind: small-arm, to_hit: 7, damage: 1d+1, cost: 400, shots: 10}
  anti-vehicle-rifle: {to_hit: 8, damage: 1d, cost: 600, shots: 10, name: anti-vehicle rifle}
  law:                {to_hit: 8, damage: 2d, cost: 500, one_use: yes, name: LAW}
  bazooka:            {to_hit: 8, damage: 3d, cost: 1500, shots: 4, shot_cost: 50}  # four shells is ours

equipment:
  ldr:                 {cost: 600, works_as: ldr, carried: yes, name: long-distance radio}
  radar:               {cost: 2500, works_as: radar}
  long-range-radar:    {cost: 10000, works_as: long-range-radar, name: long-range radar}
  radar-detector:      {cost: 300, works_as: detector}
  radar-jammer:        {cost: 3000, works_as: jammer}
  bollix:              {cost: 5000, works_as: bollix}
  targeting-computer:  {cost: 1000, works_as: computer, to_hit: 1}
  hi-res-computer:     {cost: 4000, works_as: computer, to_hit: 2, name: hi-res computer}
  body-armor:          {cost: 250, works_as: armor, dp: 3, carried: yes, fitted: no}
  improved-body-armor: {cost: 1500, works_as: armor, dp: 6, carried: yes, fitted: no}

# By class and spaces.
mounts:
  turret-1: 1000
  turret-2: 1500
  turret-3: 2500
  turret-4: 3500
  cupola-3: 3500
  cupola-4: 5500

# These join a catalog under `construction: checked`, or else once a design has them (RW-58).
more_weapons:
  light-rocket:    {to_hit: 9, damage: 1d, dp: 1, cost: 75, spaces: 1, one_use: yes, mend: hard, jury_rig: very-hard}
  paint-spray:     {kind: paint, dp: 2, cost: 400, spaces: 1, shots: 25, shot_cost: 10}
  oil-jet:         {kind: oil, dp: 3, cost: 250, spaces: 2, shots: 25, shot_cost: 10}
  flaming-oil-jet: {kind: oil, damage: 1d-2, dp: 3, cost: 300, spaces: 2, shots: 25, shot_cost: 35, fire: 3}

more_equipment:
  single-weapon-computer:        {cost: 500, works_as: weapon-computer, to_hit: 1, name: single-weapon computer}
  hi-res-single-weapon-computer: {cost: 2500, works_as: weapon-computer, to_hit: 2, name: hi-res single-weapon computer}
  cyberlink:                     {cost: 16000, works_as: weapon-computer, to_hit: 3}
  fire-extinguisher:             {cost: 300, works_as: extinguisher, puts_out_on: 3}
  improved-fire-extinguisher:    {cost: 500, works_as: extinguisher, puts_out_on: 4}
