designs:
  hauler:
    name: Old Hauler
    class: car
    cost: 9000
    hc: 2
    acc: 5
    off_road: yes
    seats: 2
    armor: {all: 20, front: 30}
    weapons:
      gun: {type: machine-gun, mount: turret}
    equipment: [ldr]
weapons:
  laser: {cost: 10000}
  machine-gun: {shots: 20, damage: 1d, dp: 3}
