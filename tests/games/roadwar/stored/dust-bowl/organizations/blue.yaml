# Written by a bot, in the style 'raider'.
name: Blacktop Howlers
kind: road gang
assets: {command: 3, intelligence: 1, repair: 1, supply: 1, personnel: 1}
characters:
  driver:
    count: 8
    skills: {driver: 0, gunner: 1}
    gear: [body-armor]
  cyclist-scout:
    count: 1
    skills: {cyclist: 0}
    gear: []
  gunner:
    count: 3
    skills: {gunner: 1}
    gear: [body-armor]
units:
  cutter: {design: cutter, count: 4}
  deputy: {design: deputy, count: 3}
  sledge: {design: sledge, count: 1}
  gnat: {design: gnat, count: 1}
  bunker: {design: bunker, count: 3}
