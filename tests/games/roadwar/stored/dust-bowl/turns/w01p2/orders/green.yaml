# Written by a bot, in the style 'warden'.
reload: [deputy-2, deputy-3]
raids:
- target: blue
  asset: intelligence
  units: {marshal-1: driver-5}
- target: gold
  asset: personnel
  units: {marshal-2: driver-1, marshal-3: driver-2, dust-devil-1: driver-7}
patrols:
- units: {deputy-3: driver-3, deputy-2: driver-4}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  repair:
    units: {bunker-5: gunner-5}
  intelligence:
    units: {bunker-6: gunner-6}
