# Written by a bot, in the style 'warden'.
raids:
- target: gold
  asset: command
  units: {marshal-3: driver-1, gold-marshal-1: driver-2, marshal-4: driver-7}
patrols:
- units: {deputy-3: driver-3, deputy-2: driver-5}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    pedestrians: [sentry-1]
    dropped: 500
scouts:
  units: {dust-devil-1: gunner-5}
