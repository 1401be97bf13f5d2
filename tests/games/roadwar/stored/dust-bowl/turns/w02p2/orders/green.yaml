# Written by a bot, in the style 'warden'.
reload: [deputy-3, deputy-4, gold-deputy-1]
raids:
- target: gold
  asset: supply
  units: {marshal-1: driver-1}
- target: blue
  asset: repair
  units: {marshal-2: driver-3}
patrols:
- units: {gold-deputy-1: driver-2, deputy-3: driver-5}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-3: driver-4, deputy-2: driver-7}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  intelligence:
    units: {bunker-6: gunner-5}
scouts:
  units: {dust-devil-1: gunner-6}
