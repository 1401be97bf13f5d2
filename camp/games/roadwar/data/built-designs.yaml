# The catalog under `construction: checked` (RW-58). The vehicles are our own, and every figure
# of theirs follows from the stat line.

# These come from designs.yaml as they are, since the construction rules do not cover them.
also: [mustang, vulture, pillbox, bunker, sentry, skyguard, supply-tractor, supply-trailer]

designs:
  # Cycles
  gnat:
    about: A radio on two wheels, and the cheapest good scout or screen.
    stat_line: >-
      Light cycle, hvy. suspension, small cycle power plant, 2 std. radial tires, cyclist, LDR.
      Armor: F13, B8.
  squib:
    about: "Two rockets on a cheap cycle: one volley, and home."
    stat_line: >-
      Medium cycle, imp. suspension, small cycle power plant, 2 HD tires, cyclist, 2 linked HRs
      front. Armor: F37, B25.
  hornet:
    about: Hard to hit, and easy to kill.
    stat_line: >-
      Medium cycle, hvy. suspension, medium cycle power plant, 2 PR tires, cyclist, MG front.
      Armor: F22, B14.
  road-hog:
    about: A heavy cycle with a gun that can breach a wall.
    stat_line: >-
      Heavy cycle, hvy. suspension, large cycle power plant, 2 PR tires, cyclist, RR front. Armor:
      F22, B15.

  # Trikes
  lookout:
    about: An off-road scout with radar, which counts twice in detection.
    stat_line: >-
      Light trike, std. chassis, OR suspension, large cycle power plant, 3 HD OR tires, cyclist,
      LDR, radar. Armor: F25, R16, L16, B16, T2, U4.
  tick:
    about: Two machine guns on a small target.
    stat_line: >-
      Light trike, x-hvy. chassis, hvy. suspension, super cycle power plant, 3 PR tires, cyclist,
      2 linked MGs (left and right). Armor: F50, R32, L32, B32, T4, U9.
  horned-toad:
    about: Two rocket launchers, in armor that halves a laser.
    stat_line: >-
      Reversed heavy trike, hvy. chassis, hvy. suspension, super trike power plant, 3 PR tires,
      cyclist, 2 linked RLs (left and right). LR armor: F56, R37, L37, B37, T5, U10.
  tripod:
    about: Two anti-tank guns for the price of a small car.
    stat_line: >-
      Extra-heavy trike, std. chassis, hvy. suspension, super trike power plant, 3 PR tires,
      cyclist, 2 linked ATGs (left and right). Armor: F35, R15, L15, B12, T2, U5.

  # Small cars
  minnow:
    about: The cheapest car with a gun, and the nimblest.
    stat_line: >-
      Subcompact, hvy. chassis, hvy. suspension, medium power plant, 4 HD tires, driver, MML
      front. Armor: F25, R16, L16, B16, T2, U4.
  firecracker:
    about: Three rockets, fired together, and then nothing.
    stat_line: >-
      Compact, std. chassis, hvy. suspension, medium power plant, 4 HD tires, driver, 3 linked HRs
      front. Armor: F36, R23, L23, B23, T3, U6.
  dust-devil:
    about: An off-road scout that can shoot back.
    stat_line: >-
      Compact, std. chassis, OR suspension, large power plant, 4 HD OR tires, driver, MG front,
      LDR. Armor: F30, R19, L19, B19, T3, U5.
  spoilsport:
    about: A screen that jams a scout's radar.
    stat_line: >-
      Subcompact, std. chassis, imp. suspension, medium power plant, 4 HD tires, driver, LDR,
      radar jammer, radar detector. Armor: F15, R9, L9, B9, T1, U3.
  terrier:
    about: A cheap escort with two linked machine guns.
    stat_line: >-
      Compact, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked MGs
      front. Armor: F55, R35, L35, B35, T5, U10.
  glint:
    about: "The cheapest answer to lasers: reflective armor, and a rifle that breaches walls."
    stat_line: >-
      Compact, x-hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, RR front.
      LR armor: F73, R47, L47, B47, T6, U13.
  billy-goat:
    about: "A ramplate with a car behind it. Send it with 'ram: yes'."
    stat_line: >-
      Compact, x-hvy. chassis, hvy. suspension, large power plant, 4 solid tires, driver, MML
      front, ramplate. Armor: F70, R31, L31, B24, T3, U9.
  cutter:
    about: A laser, and just enough car to carry it.
    stat_line: >-
      Compact, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, laser front.
      Armor: F49, R32, L32, B32, T4, U9.

  # Mid-sized cars and sedans
  sledge:
    about: The plain way to knock a building down.
    stat_line: >-
      Mid-sized, hvy. chassis, imp. suspension, large power plant, 4 PR tires, driver, ATG front.
      Armor: F86, R37, L37, B30, T4, U11.
  arsonist:
    about: It burns what it cannot breach, from close by, and does not burn itself.
    stat_line: >-
      Mid-sized, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, HDFT front,
      SS back, fire extinguisher. FP armor: F56, R36, L36, B36, T5, U10.
  kettle:
    about: Metal armor, which machine guns only rattle.
    stat_line: >-
      Mid-sized, x-hvy. chassis, hvy. suspension, large power plant, 4 solid tires, driver, RR
      front. Metal armor: F17, R14, L14, B12, T0, U4.
  skunk:
    about: A convoy's escort, with oil and paint for whoever follows.
    stat_line: >-
      Sedan, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, gunner, RR in
      turret, OJ back, PS back. Armor: F41, R38, L38, B51, T24, U9.
  deputy:
    about: A patrol car with a turret, and spikes for whoever follows.
    stat_line: >-
      Mid-sized, hvy. chassis, hvy. suspension, super power plant, 4 PR tires, driver, VMG in
      turret, SD back, targeting computer. Armor: F46, R33, L33, B33, T23, U9.
  sidewinder:
    about: Linked rocket launchers in front, and mines behind.
    stat_line: >-
      Sedan, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked RLs
      front, MD back, targeting computer. Armor: F67, R44, L44, B44, T6, U12.
  looking-glass:
    about: "A laser hunter: reflective armor, guarded tires and two Vulcans."
    stat_line: >-
      Sedan, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver, 2 linked
      VMGs front, targeting computer, 2 9-pt. wheelguards back. LR armor: F59, R38, L38, B38, T5,
      U10.
  marshal:
    about: A turreted laser never runs out of shots.
    stat_line: >-
      Sedan, x-hvy. chassis, hvy. suspension, sport power plant, 4 solid tires, driver, laser in
      turret, targeting computer. Armor: F61, R45, L45, B45, T30, U12.

  # Large cars
  wrecking-ball:
    about: Two anti-tank guns behind a thick nose, for the heaviest buildings.
    stat_line: >-
      Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 PR tires, driver, 2 linked
      ATGs front. Armor: F82, R35, L35, B28, T4, U11.
  salamander:
    about: Neither lasers nor fire trouble it, and its magazines outlast a second raid.
    stat_line: >-
      Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 PR FP tires, driver, 2 linked
      RRs front with 2 extra magazines, targeting computer. LRFP armor: F72, R46, L46, B46, T6,
      U13.
  gatekeeper:
    about: A defender with reflective metal over plastic, and an accurate cannon.
    stat_line: >-
      Luxury, x-hvy. chassis, hvy. suspension, super power plant, 4 solid tires, driver, AC front,
      hi-res computer. LR metal/plastic armor: F6/55, R4/35, L4/35, B4/35, T0/5, U0/10.
  stevedore:
    about: A six-wheeled pickup with a blast cannon.
    stat_line: >-
      Pickup, x-hvy. chassis, hvy. suspension, super power plant, 6 PR tires, driver, BC front, SS
      back, targeting computer. Armor: F98, R63, L63, B63, T9, U17.
  undertaker:
    about: A van with a cannon for the driver and a turret for the gunner.
    stat_line: >-
      Van, x-hvy. chassis, hvy. suspension, super power plant, 6 PR tires, driver, gunner, BC
      front, VMG in turret, 2 targeting computers. Armor: F41, R30, L30, B30, T21, U8.
  sunspot:
    about: Two lasers in front, at a price that shows.
    stat_line: >-
      Luxury, x-hvy. chassis, hvy. suspension, sport power plant, 4 solid radial tires, driver, 2
      linked lasers front, hi-res computer. LR armor: F65, R42, L42, B42, T6, U11.
