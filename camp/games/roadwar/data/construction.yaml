# The parts that vehicles are built from (RW-54). The figures are those of the Car Wars Classic
# rulebook, and of fan transcriptions where it is silent. Weights are in pounds.

# `armor_cost` and `armor_weight` are for one point of plastic. `turret` is the largest allowed.
bodies:
  subcompact:        {kind: car, cost: 300, weight: 1000, load: 2300, spaces: 7, armor_cost: 11, armor_weight: 5, hc: 1, compact: true}
  compact:           {kind: car, cost: 400, weight: 1300, load: 3700, spaces: 10, armor_cost: 13, armor_weight: 6, turret: 1, compact: true}
  mid-sized:         {kind: car, cost: 600, weight: 1600, load: 4800, spaces: 13, armor_cost: 16, armor_weight: 8, turret: 2}
  sedan:             {kind: car, cost: 700, weight: 1700, load: 5100, spaces: 16, armor_cost: 18, armor_weight: 9, turret: 2}
  luxury:            {kind: car, cost: 800, weight: 1800, load: 5500, spaces: 19, armor_cost: 20, armor_weight: 10, turret: 2}
  station-wagon:     {kind: car, cost: 800, weight: 1800, load: 5500, spaces: 14, cargo: 7, armor_cost: 20, armor_weight: 10, turret: 2}
  pickup:            {kind: car, cost: 900, weight: 2100, load: 6500, spaces: 13, cargo: 11, armor_cost: 22, armor_weight: 11, turret: 2, clumsy_over: 5500}
  camper:            {kind: car, cost: 1400, weight: 2300, load: 6500, spaces: 17, cargo: 7, armor_cost: 30, armor_weight: 14, turret: 2, clumsy_over: 5500}
  van:               {kind: car, cost: 1000, weight: 2000, load: 6000, spaces: 24, cargo: 6, armor_cost: 30, armor_weight: 14, turret: 3, clumsy_over: 0}
  light-cycle:       {kind: cycle, cost: 200, weight: 250, load: 800, spaces: 4, armor_cost: 10, armor_weight: 4}
  medium-cycle:      {kind: cycle, cost: 300, weight: 300, load: 1100, spaces: 5, armor_cost: 11, armor_weight: 5, pulls: true}
  heavy-cycle:       {kind: cycle, cost: 400, weight: 350, load: 1300, spaces: 7, armor_cost: 12, armor_weight: 6, pulls: true}
  light-sidecar:     {kind: sidecar, cost: 300, weight: 200, load: 400, spaces: 2, armor_cost: 5, armor_weight: 5}
  heavy-sidecar:     {kind: sidecar, cost: 450, weight: 350, load: 750, spaces: 3, armor_cost: 5, armor_weight: 6}
  light-trike:       {kind: trike, cost: 250, weight: 300, load: 1600, spaces: 8, armor_cost: 11, armor_weight: 5}
  medium-trike:      {kind: trike, cost: 300, weight: 500, load: 2100, spaces: 10, armor_cost: 12, armor_weight: 6, turret: 1}
  heavy-trike:       {kind: trike, cost: 400, weight: 700, load: 2800, spaces: 12, armor_cost: 14, armor_weight: 7, turret: 2}
  extra-heavy-trike: {kind: trike, cost: 550, weight: 950, load: 3500, spaces: 14, armor_cost: 16, armor_weight: 8, turret: 2}

# In percent of the body's price and of its max load.
chassis:
  light:       {cost: -20, load: -10}
  standard:    {cost: 0, load: 0}
  heavy:       {cost: 50, load: 10}
  extra-heavy: {cost: 100, load: 20}

# In percent of the body's price. Trikes and sidecars use the cycle's figures.
suspensions:
  light:    {car_cost: 0, car_hc: 1, cycle_cost: 0, cycle_hc: 0}
  improved: {car_cost: 100, car_hc: 2, cycle_cost: 100, cycle_hc: 1}
  heavy:    {car_cost: 150, car_hc: 3, cycle_cost: 200, cycle_hc: 2}
  off-road: {car_cost: 500, car_hc: 2, cycle_cost: 300, cycle_hc: 2}

plants:
  small:        {cost: 500, weight: 500, spaces: 3, dp: 5, power: 800}
  medium:       {cost: 1000, weight: 700, spaces: 4, dp: 8, power: 1400}
  large:        {cost: 2000, weight: 900, spaces: 5, dp: 10, power: 2000}
  super:        {cost: 3000, weight: 1100, spaces: 6, dp: 12, power: 2600}
  sport:        {cost: 6000, weight: 1000, spaces: 6, dp: 12, power: 3000}
  thundercat:   {cost: 12000, weight: 2000, spaces: 8, dp: 15, power: 6700}
  small-cycle:  {cost: 500, weight: 100, spaces: 1, dp: 2, power: 400, for_cars: false}
  medium-cycle: {cost: 1000, weight: 150, spaces: 1, dp: 3, power: 600, for_cars: false}
  large-cycle:  {cost: 1500, weight: 175, spaces: 2, dp: 4, power: 800, for_cars: false}
  super-cycle:  {cost: 2000, weight: 200, spaces: 2, dp: 5, power: 1000, for_cars: false}
  super-trike:  {cost: 3000, weight: 250, spaces: 3, dp: 6, power: 1200, for_cars: false}

tires:
  standard:           {cost: 50, weight: 30, dp: 4}
  heavy-duty:         {cost: 100, weight: 40, dp: 6}
  puncture-resistant: {cost: 200, weight: 50, dp: 9}
  solid:              {cost: 500, weight: 75, dp: 12}

# Multipliers, which apply in this order.
tire_options:
  steelbelted: {cost: 1.5, weight: 1.5, dp: 1.25}
  radial:      {cost: 2.5, weight: 1.2, more_dp: -1}
  off-road:    {cost: 1.2, more_weight: 5}
  fireproof:   {cost: 2}

# Multipliers of the body's plastic armor.
armor:
  plastic:          {cost: 1, weight: 1}
  fireproof:        {cost: 2, weight: 1, fireproof: true}
  laser-reflective: {cost: 1.1, weight: 1.1, reflective: true}
  lrfp:             {cost: 2.5, weight: 1.1, fireproof: true, reflective: true}
  metal:            {cost: 2.5, weight: 5, fireproof: true, metal: true}
  reflective-metal: {cost: 2.75, weight: 5, fireproof: true, reflective: true, metal: true}

# Each weapon's cost, spaces and shots are in figures.yaml. `weight` is unloaded.
weapons:
  machine-gun:           {short: MG, weight: 150, shot_weight: 2.5}
  vulcan:                {short: VMG, weight: 350, shot_weight: 5}
  autocannon:            {short: AC, weight: 500, shot_weight: 10, burst: true}
  recoilless-rifle:      {short: RR, weight: 300, shot_weight: 5, burst: true}
  anti-tank-gun:         {short: ATG, weight: 600, shot_weight: 10, burst: true}
  blast-cannon:          {short: BC, weight: 500, shot_weight: 10, burst: true}
  rocket-launcher:       {short: RL, weight: 200, shot_weight: 5, burst: true}
  micromissile-launcher: {short: MML, weight: 100, shot_weight: 2.5, burst: true}
  heavy-rocket:          {short: HR, weight: 100, burst: true}
  medium-rocket:         {short: MR, weight: 50, burst: true}
  light-rocket:          {short: LtR, weight: 25, burst: true, to_a_space: 2}
  aa-missile:            {short: SAM, weight: 150, burst: true}
  light-laser:           {short: LL, weight: 200, laser: true}
  medium-laser:          {short: ML, weight: 350, laser: true}
  laser:                 {short: L, weight: 500, laser: true}
  heavy-laser:           {short: HL, weight: 1000, laser: true}
  flamethrower:          {short: FT, weight: 450, shot_weight: 5}
  heavy-flamethrower:    {short: HDFT, weight: 650, shot_weight: 10}
  minedropper:           {short: MD, weight: 150, shot_weight: 5, burst: true}
  spikedropper:          {short: SD, weight: 25, shot_weight: 5}
  smokescreen:           {short: SS, weight: 25, shot_weight: 5}
  paint-spray:           {short: PS, weight: 25, shot_weight: 2}
  oil-jet:               {short: OJ, weight: 25, shot_weight: 2}
  flaming-oil-jet:       {short: FOJ, weight: 30, shot_weight: 2}

# By the spaces of weapons that they hold.
turrets:
  1: {cost: 1000, weight: 150, spaces: 1, pop_up_spaces: 2}
  2: {cost: 1500, weight: 200, spaces: 2, pop_up_spaces: 2}
  3: {cost: 2500, weight: 300, spaces: 2, pop_up_spaces: 3}
  4: {cost: 3500, weight: 400, spaces: 2}

# What is bought with something else. A wheelguard's figures are for a point of plastic.
extras:
  pop-up:           {cost: 1000, weight: 150}
  universal:        {cost: 1000}
  six-wheels:       {cost: 100}
  link:             {cost: 50}
  extra-magazine:   {cost: 50, weight: 15, spaces: 1}
  wheelguard:       {cost: 10, weight: 4}
  cycle-wheelguard: {cost: 10, weight: 2}

# The equipment and hand weapons of figures.yaml are accessories too, at the cost that they have
# there. Those that have weight or take space are repeated here.
accessories:
  smart-link:                 {cost: 500}
  active-suspension:          {cost: 4000, weight: 100}
  safety-seat:                {cost: 500, weight: 25}
  antilock-brakes:            {cost: 1000}
  cyberlink:                  {weight: 100, spaces: 1}
  fire-extinguisher:          {weight: 150, spaces: 1}
  improved-fire-extinguisher: {weight: 200, spaces: 1}
  long-range-radar:           {weight: 100, spaces: 1}
  bollix:                     {weight: 200, spaces: 2}
