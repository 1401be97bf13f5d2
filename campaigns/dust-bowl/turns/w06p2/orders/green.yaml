# Written by a bot, in the style 'warden'.
patrols:
- units: {deputy-3: driver-2, deputy-2: driver-3}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-5}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {dust-devil-1: driver-7, gold-marshal-1: gunner-5}
