# Written by a bot, in the style 'warden'.
patrols:
- units: {marshal-3: driver-3}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {deputy-3: driver-1, dust-devil-1: driver-7, gold-marshal-1: rookie-1}
