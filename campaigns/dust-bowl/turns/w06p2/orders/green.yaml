# Written by a bot, in the style 'warden'.
patrols:
- units: {deputy-4: driver-1, deputy-3: driver-3}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-2: driver-4, marshal-4: driver-5}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {deputy-2: driver-7, dust-devil-1: gunner-5}
