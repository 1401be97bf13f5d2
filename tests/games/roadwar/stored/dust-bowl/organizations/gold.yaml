# Written by a bot, in the style 'hijacker'.
name: Overland Salvage
kind: haulage firm
assets: {command: 2, intelligence: 1, repair: 1, supply: 3, personnel: 1}
characters:
  driver:
    count: 6
    skills: {driver: 0, gunner: 1}
    gear: [body-armor]
  gunner:
    count: 4
    skills: {gunner: 1}
    gear: [body-armor]
  cyclist-scout:
    count: 1
    skills: {cyclist: 0}
    gear: []
units:
  marshal: {design: marshal, count: 4}
  deputy: {design: deputy, count: 2}
  bunker: {design: bunker, count: 4}
  gnat: {design: gnat, count: 1}
