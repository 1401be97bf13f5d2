# Written by a bot, in the style 'raider'.
name: Blacktop Howlers
kind: road gang
assets: {command: 3, intelligence: 1, repair: 1, supply: 2, personnel: 1}
characters:
  driver-1:
    name: Silas Whitlock
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-2:
    name: Tess Abara
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-3:
    name: Ulla Kessler
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-1:
    name: Vic Maddox
    skills: {gunner: 0}
  scout-1:
    name: Wade Quill
    skills: {cyclist: 0}
  gunner-2:
    name: Ximena Petrov
    skills: {gunner: 0}
  driver-4:
    name: Yuri Jessup
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-3:
    name: Zeke Larkin
    skills: {gunner: 0}
  gunner-4:
    name: Arlo Navarro
    skills: {gunner: 0}
  driver-5:
    name: Bea Stroud
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-6:
    name: Cyrus Teague
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  driver-7:
    name: Dot Underhill
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-5:
    name: Emmett Voss
    skills: {gunner: 0}
  scout-2:
    name: Faye Winslow
    skills: {cyclist: 0}
  gunner-6:
    name: Gus Zamora
    skills: {gunner: 0}
  driver-8:
    name: Hattie Ashby
    skills: {driver: 0, gunner: 0}
    gear: [improved-body-armor]
  gunner-7:
    name: Ike Brandt
    skills: {gunner: 0}
units:
  cutter:
    design: cutter
    add: [hi-res-computer]
    count: 4
  wrecking-ball:
    design: wrecking-ball
    add: [hi-res-computer]
    count: 2
  salamander: {design: salamander, count: 2}
  bunker:
    design: bunker
    add: [hi-res-computer]
    count: 7
  lookout: {design: lookout, count: 2}
