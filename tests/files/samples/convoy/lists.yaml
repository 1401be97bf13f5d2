manoeuvres:
  spiral: {turns: [40, 40, 40], climb: 2}
factions:
  corsairs:
    name: The Corsairs
    aircraft:
      wasp:
        cost: 18
        hits: 2
        max_speed: 16
        thrust: 4
        manoeuvres: [straight, turn, spiral]
        weapons:
          guns: {arc: front, dice: [3, 1, 0], damage: 5, ammo: 4, against: air}
