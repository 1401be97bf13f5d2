# Written by a bot, in the style 'hijacker'.
name: Overland Salvage
kind: haulage firm
assets: {command: 2, intelligence: 1, repair: 1, supply: 3, personnel: 1}
characters:
  driver-1:
    name: Enzo Kowalski
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-2:
    name: Frankie Tanaka
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-3:
    name: Gideon Strand
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-4:
    name: Hana Mercer
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-1:
    name: Ivo Bascom
    skills: {gunner: 0}
  scout-1:
    name: Jo Ochoa
    skills: {cyclist: 0}
  gunner-2:
    name: Lyle Lindqvist
    skills: {gunner: 0}
  gunner-3:
    name: Ada Haddad
    skills: {gunner: 0}
  driver-5:
    name: Boone Crowe
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-4:
    name: Cass Tolliver
    skills: {gunner: 0}
  driver-6:
    name: Dutch Nakai
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-7:
    name: Edie Dufresne
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-5:
    name: Flint Gantry
    skills: {gunner: 0}
  scout-2:
    name: Greta Ibarra
    skills: {cyclist: 0}
  gunner-6:
    name: Hank Sorrel
    skills: {gunner: 0}
  driver-8:
    name: Imani Whitlock
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-7:
    name: Jules Abara
    skills: {gunner: 0}
units:
  marshal: {design: marshal, count: 2}
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 3
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 2
  looking-glass: {design: looking-glass, count: 1}
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 7
  lookout: {design: lookout, count: 2}
