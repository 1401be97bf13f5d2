# The force lists and the manoeuvres. Every name and figure here is our own (CV-14, CV-15).

# A move is split into equal legs, one for each of `turns`, and the aircraft turns by that many
# degrees as each leg begins. One that turns is flown to the left or to the right.
# `climb` is how many levels the aircraft may go up or down with it.
manoeuvres:
  straight: {turns: [0], climb: 1}
  swoop: {turns: [0], climb: 3}
  bank: {turns: [10, 10, 10], climb: 1}
  turn: {turns: [20, 20, 20], climb: 1}
  break: {turns: [30, 30, 30], climb: 1}
  sideslip: {turns: [45, 0, -45], climb: 1}
  wingover: {turns: [45, 45, 45, 45], climb: 0}

# Speeds are inches a turn, and `thrust` is the most that speed can change in one.
# A weapon's `dice` are for short, medium and long range, and `ammo` is how often it can fire.
# Each hit rolls a die, and takes a hit point on `damage` or more. Bombs have the arc `below`.
factions:
  league:
    name: The Meridian League
    aircraft:
      kestrel:
        role: fighter
        cost: 20
        hits: 2
        min_speed: 6
        max_speed: 18
        thrust: 6
        ceiling: 9
        manoeuvres: [straight, swoop, bank, turn, break, sideslip, wingover]
        weapons:
          cannon: {arc: front, dice: [4, 3, 1], damage: 4, ammo: 5, against: air}
      harrier:
        role: fighter
        cost: 24
        hits: 3
        min_speed: 6
        max_speed: 16
        thrust: 4
        ceiling: 8
        manoeuvres: [straight, swoop, bank, turn, break, sideslip]
        weapons:
          cannon: {arc: front, dice: [3, 3, 1], damage: 4, ammo: 4, against: air}
          rockets: {arc: front, dice: [2, 2, 0], damage: 4, ammo: 1, against: ground}
      heron:
        role: bomber
        cost: 26
        hits: 3
        min_speed: 4
        max_speed: 14
        thrust: 4
        ceiling: 7
        manoeuvres: [straight, swoop, bank, turn, break]
        weapons:
          nose-guns: {arc: front, dice: [2, 1, 0], damage: 5, ammo: 4}
          bombs: {arc: below, dice: 6, damage: 3, ammo: 2}
      condor:
        role: bomber
        cost: 34
        hits: 5
        min_speed: 4
        max_speed: 12
        thrust: 2
        ceiling: 6
        manoeuvres: [straight, bank, turn]
        weapons:
          turret: {arc: all, dice: [3, 1, 0], damage: 5, ammo: 6, against: air}
          bombs: {arc: below, dice: 7, damage: 2, ammo: 3}
    defences:
      quad-gun:
        cost: 12
        hits: 2
        ceiling: 3
        weapons:
          guns: {dice: [3, 2, 0], damage: 5, ammo: 6}
      heavy-battery:
        cost: 20
        hits: 3
        ceiling: 7
        weapons:
          shells: {dice: [1, 2, 2], damage: 3, ammo: 6}

  corsairs:
    name: The Cinder Corsairs
    aircraft:
      wasp:
        role: fighter
        cost: 16
        hits: 2
        min_speed: 8
        max_speed: 18
        thrust: 4
        ceiling: 7
        manoeuvres: [straight, swoop, bank, turn, break, wingover]
        weapons:
          guns: {arc: front, dice: [5, 2, 0], damage: 5, ammo: 5}
      shrike:
        role: fighter
        cost: 23
        hits: 2
        min_speed: 6
        max_speed: 20
        thrust: 6
        ceiling: 9
        manoeuvres: [straight, swoop, bank, turn, break, sideslip, wingover]
        weapons:
          lances: {arc: front, dice: [2, 3, 2], damage: 3, ammo: 4, against: air}
      jackdaw:
        role: bomber
        cost: 21
        hits: 2
        min_speed: 6
        max_speed: 16
        thrust: 4
        ceiling: 7
        manoeuvres: [straight, swoop, bank, turn, break]
        weapons:
          rockets: {arc: front, dice: [5, 3, 0], damage: 3, ammo: 3, against: ground}
          tail-gun: {arc: rear, dice: [2, 1, 0], damage: 5, ammo: 4, against: air}
      vulture:
        role: bomber
        cost: 31
        hits: 4
        min_speed: 4
        max_speed: 12
        thrust: 4
        ceiling: 6
        manoeuvres: [straight, bank, turn, sideslip]
        weapons:
          nose-guns: {arc: front, dice: [2, 1, 0], damage: 5, ammo: 4}
          tail-gun: {arc: rear, dice: [3, 2, 0], damage: 5, ammo: 4, against: air}
          bombs: {arc: below, dice: 7, damage: 3, ammo: 3}
