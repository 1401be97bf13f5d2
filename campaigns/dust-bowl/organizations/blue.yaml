# Written by a bot, in the style 'warden'.
name: Copper Ridge Rangers
kind: county militia
assets: {command: 2, intelligence: 2, repair: 1, supply: 2, personnel: 1}
characters:
  gunner-1:
    name: Kenji Hollis
    skills: {gunner: 0}
  driver-1:
    name: Lottie Ironside
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-2:
    name: Moss Judd
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-3:
    name: Nell Kincaid
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-4:
    name: Omar Lomax
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-2:
    name: Pilar Moreau
    skills: {gunner: 0}
  scout-1:
    name: Rudy Nyberg
    skills: {cyclist: 0}
  scout-2:
    name: Sadie Oakes
    skills: {cyclist: 0}
  gunner-3:
    name: Tomas Pike
    skills: {gunner: 0}
  gunner-4:
    name: Uma Redfern
    skills: {gunner: 0}
  gunner-5:
    name: Vern Sandoval
    skills: {gunner: 0}
  driver-5:
    name: Willa Thorne
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-6:
    name: Yara Varga
    skills: {gunner: 0}
  gunner-7:
    name: Zora Wick
    skills: {gunner: 0}
  driver-6:
    name: Amos Yoder
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-7:
    name: Birdie Rourke
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  scout-3:
    name: Clem Calloway
    skills: {cyclist: 0}
  gunner-8:
    name: Della Okafor
    skills: {gunner: 0}
  scout-4:
    name: Enzo Vance
    skills: {cyclist: 0}
units:
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 7
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 2
  salamander: {design: salamander, count: 2}
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 2
  undertaker: {design: undertaker, count: 1}
  lookout: {design: lookout, count: 3}
  gnat: {design: gnat, count: 1}
