# Written by a bot, in the style 'warden'.
raids:
- target: blue
  asset: command
  units: {marshal-2: driver-1, marshal-3: driver-2, marshal-4: driver-3}
patrols:
- units: {deputy-4: driver-4, deputy-3: driver-5}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, deputy-2: driver-7}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {dust-devil-1: gunner-5}
