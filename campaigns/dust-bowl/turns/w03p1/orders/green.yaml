# Written by a bot, in the style 'warden'.
sell: [blue-deputy-2]
recruit:
  rookie:
    count: 1
    skills: {driver: 0, gunner: 0}
buy:
  bunker: {design: bunker, count: 2}
hospital: [gunner-5]
raids:
- target: blue
  asset: command
  units: {marshal-1: driver-2, marshal-3: driver-3, deputy-2: driver-6}
patrols:
- units: {deputy-4: driver-5, deputy-3: driver-1}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4, bunker-7: driver-7, bunker-8: rookie-1}
