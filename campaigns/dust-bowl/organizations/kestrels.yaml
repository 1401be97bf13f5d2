name: The Kestrel Couriers
kind: courier firm
about: They carried the mail until the mail stopped. Now they carry anti-tank guns.
colour: teal
emblem: K
assets: {command: 3, intelligence: 1, repair: 1, supply: 2, personnel: 1}
characters:
  ada: {name: Ada Rourke, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  boone: {name: Boone Calloway, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  cass: {name: Cass Okafor, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  dutch: {name: Dutch Vance, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  edie: {name: Edie Delgado, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  flint: {name: Flint Pruitt, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  greta: {name: Greta Yazzie, skills: {driver: 0, gunner: 0}, gear: [improved-body-armor]}
  hank: {name: Hank Kowalski, skills: {driver: 0}}
  ivo: {name: Ivo Bascom, skills: {driver: 0}}
  imani: {name: Imani Tanaka, skills: {gunner: 0}}
  jules: {name: Jules Strand, skills: {gunner: 0}}
  kit: {name: Kit Mercer, skills: {gunner: 0}}
  lupe: {name: Lupe Bascom, skills: {gunner: 0}}
  mack: {name: Mack Ochoa, skills: {gunner: 0}}
  nadia: {name: Nadia Lindqvist, skills: {gunner: 0}}
  otis: {name: Otis Haddad, skills: {gunner: 0}}
  pearl: {name: Pearl Crowe, skills: {gunner: 0}}
  quinn: {name: Quinn Tolliver, skills: {cyclist: 0}}
  rosa: {name: Rosa Ibarra, skills: {cyclist: 0}}
units:
  hammer: {design: wrecking-ball, count: 4, add: [hi-res-computer]}
  talon: {design: cutter, count: 3, add: [hi-res-computer]}
  nest: {design: bunker, count: 8, add: [hi-res-computer]}
  spyglass: {design: lookout, count: 2}
  decoy: {design: spoilsport, count: 2}
