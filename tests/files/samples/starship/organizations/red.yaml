name: Home Guard
colour: teal
ships:
  bastion: monitor
  dart: {design: scout, lasers: [pulse]}
  wasp: {design: fighter, count: 2}
