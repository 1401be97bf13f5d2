# Written by a bot, in the style 'warden'.
reload: [dust-devil-1]
repair:
- unit: dust-devil-1
  parts: [armor-front]
strip:
  gold-bunker-4: [gun]
buy:
  deputy: {design: deputy, count: 1}
raids:
- target: gold
  asset: repair
  units: {marshal-1: driver-2}
- target: red
  asset: supply
  units: {marshal-2: driver-3}
patrols:
- units: {deputy-4: driver-5, deputy-3: driver-1}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-3: driver-4, deputy-2: driver-7}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  repair:
    units: {bunker-5: gunner-5}
  intelligence:
    units: {bunker-6: gunner-6}
