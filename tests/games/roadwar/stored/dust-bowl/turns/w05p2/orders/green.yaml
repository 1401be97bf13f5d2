# Written by a bot, in the style 'warden'.
patrols:
- units: {gold-deputy-1: driver-1, deputy-2: driver-2}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-3: driver-4}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {deputy-3: driver-7, dust-devil-1: gunner-6}
