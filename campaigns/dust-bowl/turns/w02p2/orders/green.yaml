# Written by a bot, in the style 'warden'.
reload: [deputy-4, blue-deputy-2]
raids:
- target: gold
  asset: personnel
  units: {marshal-1: driver-5, marshal-3: driver-1}
- target: red
  asset: personnel
  units: {deputy-2: driver-6, dust-devil-1: driver-7}
patrols:
- units: {deputy-4: driver-2, deputy-3: driver-3}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  intelligence:
    units: {bunker-6: gunner-6}
