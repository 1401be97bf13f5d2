# Our own designs. They are priced to be fair against each other, and are not built by the
# construction rules of Car Wars.

designs:
  gnat:
    class: cycle
    about: A radio on two wheels, and the cheapest good scout or screen.
    cost: 2800
    hc: 3
    acc: 15
    top_speed: 120
    seats: 1
    armor: {front: 5, back: 5}
    equipment: [ldr]
    armor_cost: 10
    tire_cost: 100
    spare_spaces: 1
  hornet:
    class: cycle
    about: Hard to hit, and easy to kill.
    cost: 5200
    hc: 2
    acc: 15
    top_speed: 110
    seats: 1
    armor: {front: 14, back: 10}
    weapons:
      gun: {type: machine-gun, mount: front}
    armor_cost: 12
    tire_cost: 100
  road-hog:
    class: cycle
    about: A heavy cycle with a gun that can breach a wall.
    cost: 7400
    hc: 2
    acc: 10
    top_speed: 100
    seats: 1
    armor: {front: 20, back: 14}
    weapons:
      gun: {type: recoilless-rifle, mount: front}
    armor_cost: 12
    tire_cost: 100

  dust-devil:
    class: car
    about: An off-road scout with room for radar.
    cost: 7800
    hc: 2
    acc: 10
    top_speed: 100
    off_road: yes
    compact: yes
    seats: 1
    armor: {front: 15, back: 12, left: 12, right: 12, top: 4, under: 5}
    weapons:
      gun: {type: machine-gun, mount: front}
    equipment: [ldr]
    armor_cost: 12
  firecracker:
    class: car
    about: Four rockets, fired together, and then nothing.
    cost: 6900
    hc: 3
    acc: 10
    top_speed: 100
    compact: yes
    seats: 1
    armor: {front: 22, back: 15, left: 15, right: 15, top: 4, under: 5}
    weapons:
      rocket-1: {type: heavy-rocket, mount: front}
      rocket-2: {type: heavy-rocket, mount: front}
      rocket-3: {type: heavy-rocket, mount: front}
      rocket-4: {type: heavy-rocket, mount: front}
    armor_cost: 12
  terrier:
    class: car
    about: A cheap escort with two linked machine guns.
    cost: 10500
    hc: 3
    acc: 10
    top_speed: 100
    compact: yes
    seats: 1
    armor: {front: 28, back: 20, left: 22, right: 22, top: 6, under: 8}
    weapons:
      gun-1: {type: machine-gun, mount: front}
      gun-2: {type: machine-gun, mount: front}
    armor_cost: 13
    spare_armor: 10
  arsonist:
    class: car
    about: It burns what it cannot breach, from close by.
    cost: 13500
    hc: 2
    acc: 5
    top_speed: 90
    seats: 1
    armor: {front: 40, back: 26, left: 30, right: 30, top: 8, under: 10}
    weapons:
      torch: {type: heavy-flamethrower, mount: front}
      smoke: {type: smokescreen, mount: back}
    armor_cost: 16
  deputy:
    class: car
    about: A patrol car with a turret, and spikes for whoever follows.
    cost: 16500
    hc: 3
    acc: 10
    top_speed: 110
    seats: 1
    armor: {front: 35, back: 28, left: 30, right: 30, top: 18, under: 10}
    weapons:
      gun: {type: vulcan, mount: turret}
      spikes: {type: spikedropper, mount: back}
    armor_cost: 16
    spare_spaces: 1
    spare_armor: 15
  sledge:
    class: car
    about: The plain way to knock a building down.
    cost: 15500
    hc: 2
    acc: 5
    top_speed: 90
    seats: 1
    armor: {front: 48, back: 28, left: 32, right: 32, top: 8, under: 12}
    weapons:
      gun: {type: anti-tank-gun, mount: front}
    armor_cost: 16
    spare_spaces: 1
    spare_armor: 20
  cutter:
    class: car
    about: A laser, and just enough car to carry it.
    cost: 17000
    hc: 3
    acc: 10
    top_speed: 100
    compact: yes
    seats: 1
    armor: {front: 40, back: 26, left: 26, right: 26, top: 6, under: 10}
    weapons:
      beam: {type: laser, mount: front}
    armor_cost: 14
  sidewinder:
    class: car
    about: Linked rocket launchers in front, and mines behind.
    cost: 17500
    hc: 3
    acc: 5
    top_speed: 100
    seats: 1
    armor: {front: 40, back: 30, left: 32, right: 32, top: 8, under: 12}
    weapons:
      launcher-1: {type: rocket-launcher, mount: front}
      launcher-2: {type: rocket-launcher, mount: front}
      mines: {type: minedropper, mount: back}
    equipment: [targeting-computer]
    armor_cost: 18
  marshal:
    class: car
    about: A turreted laser never runs out of shots.
    cost: 27000
    hc: 3
    acc: 10
    top_speed: 110
    seats: 1
    armor: {front: 45, back: 36, left: 38, right: 38, top: 24, under: 14}
    weapons:
      beam: {type: laser, mount: turret}
    equipment: [targeting-computer]
    armor_cost: 20
    spare_spaces: 1
    spare_armor: 15
  undertaker:
    class: car
    about: A van with a cannon for the driver and a turret for the gunner.
    cost: 31000
    hc: 2
    acc: 5
    top_speed: 90
    seats: 2
    armor: {front: 55, back: 36, left: 42, right: 42, top: 24, under: 16}
    weapons:
      cannon: {type: blast-cannon, mount: front}
      gun: {type: vulcan, mount: turret}
    armor_cost: 26
    spare_spaces: 2
    spare_armor: 20

  bulldog:
    class: truck
    about: A ten-wheeler that shrugs off small guns.
    cost: 48000
    hc: 1
    acc: 5
    top_speed: 80
    seats: 2
    armor: {front: 70, back: 50, left: 58, right: 58, top: 32, under: 24}
    weapons:
      cannon: {type: autocannon, mount: turret}
      gun-1: {type: anti-tank-gun, mount: front}
      gun-2: {type: anti-tank-gun, mount: front}
    armor_cost: 32
    tire_cost: 400
    spare_spaces: 3
    spare_armor: 30
  leviathan:
    name: Leviathan Rig
    class: truck
    about: Eighteen wheels, three crew, and most of a founding budget.
    cost: 96000
    hc: 1
    acc: 2.5
    top_speed: 80
    seats: 3
    tires: 18
    drivetrain_dp: 24
    armor: {front: 90, back: 70, left: 80, right: 80, top: 50, under: 30}
    weapons:
      beam: {type: heavy-laser, mount: turret}
      cannon: {type: autocannon, mount: turret}
      gun-1: {type: blast-cannon, mount: front}
      gun-2: {type: blast-cannon, mount: front}
      mines: {type: minedropper, mount: back}
    equipment: [targeting-computer]
    armor_cost: 40
    tire_cost: 400
    spare_spaces: 4
    spare_armor: 40

  mustang:
    class: beast
    about: A horse, for scouting and screening. Give its rider a radio.
    cost: 700
    hc: 3
    acc: 5
    top_speed: 30
    off_road: yes
    seats: 1
  vulture:
    name: Vulture Helicopter
    class: aircraft
    about: Bombs for buildings and a gun for the rest. Needs 'aircraft' in the house rules.
    cost: 64000
    hc: 2
    acc: 10
    top_speed: 150
    seats: 2
    armor: {front: 45, back: 30, left: 34, right: 34, top: 10, under: 55}
    weapons:
      bombs-1: {type: bomb-rack, mount: under}
      bombs-2: {type: bomb-rack, mount: under}
      gun: {type: vulcan, mount: turret}
    equipment: [ldr]
    armor_cost: 30

  # A static's cost follows from its parts (RW-41).
  pillbox:
    class: cupola
    about: The cheapest cupola. Its gunner sits in it.
    spaces: 3
    armor: 20
    weapons:
      gun: {type: machine-gun}
  bunker:
    class: cupola
    about: A cupola that can stop a car.
    spaces: 3
    armor: 20
    weapons:
      gun: {type: anti-tank-gun}
  sentry:
    class: turret
    about: A cheap turret. Its gunner sits in the building, and dies if it falls.
    spaces: 2
    armor: 20
    weapons:
      gun: {type: vulcan}
  skyguard:
    class: turret
    about: Three missiles, for aircraft only.
    spaces: 3
    armor: 15
    weapons:
      missile-1: {type: aa-missile}
      missile-2: {type: aa-missile}
      missile-3: {type: aa-missile}

  # The convoy (RW-34). The trailer's figures are the original's, and the tractor's are ours.
  supply-tractor:
    class: truck
    for_sale: no
    cost: 42000
    hc: 1
    acc: 2.5
    top_speed: 60
    seats: 2
    tires: 10
    tire_dp: 9
    drivetrain_dp: 16
    armor: {front: 40, back: 20, left: 35, right: 35, top: 20, under: 15}
    weapons:
      gun: {type: machine-gun, mount: front}
  supply-trailer:
    class: truck
    for_sale: no
    cost: 20530
    tires: 8
    tire_dp: 9
    armor: 20
    weapons:
      smoke: {type: smokescreen, mount: back}
      rocket-1: {type: medium-rocket, mount: back}
      rocket-2: {type: medium-rocket, mount: back}
