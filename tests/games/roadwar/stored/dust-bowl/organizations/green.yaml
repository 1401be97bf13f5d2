# Written by a bot, in the style 'warden'.
name: Copper Ridge Rangers
kind: county militia
assets: {command: 3, intelligence: 1, repair: 1, supply: 1, personnel: 1}
characters:
  sentry:
    count: 1
    skills: {handgunner: 0}
    gear: [body-armor, bazooka]
  gunner:
    count: 6
    skills: {gunner: 1}
    gear: [body-armor]
  driver:
    count: 7
    skills: {driver: 0, gunner: 1}
    gear: [body-armor]
units:
  bunker: {design: bunker, count: 6}
  marshal: {design: marshal, count: 3}
  deputy: {design: deputy, count: 3}
  dust-devil: {design: dust-devil, count: 1}
