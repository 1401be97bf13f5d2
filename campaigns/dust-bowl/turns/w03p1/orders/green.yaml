# Written by a bot, in the style 'warden'.
reload: [deputy-2, deputy-3, blue-deputy-2, dust-devil-1, bunker-4]
raids:
- target: blue
  asset: command
  units: {marshal-3: driver-3, gold-marshal-1: driver-5}
patrols:
- units: {blue-deputy-2: driver-1, deputy-3: driver-2}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-7, deputy-2: sentry-1}
    dropped: 500
  intelligence:
    units: {bunker-4: gunner-4, bunker-6: gunner-5}
