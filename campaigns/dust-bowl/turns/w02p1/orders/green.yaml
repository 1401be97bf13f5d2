# Written by a bot, in the style 'warden'.
pay_ransom: [driver-3]
buy:
  marshal: {design: marshal, count: 1}
raids:
- target: blue
  asset: repair
  units: {marshal-3: driver-2}
- target: red
  asset: intelligence
  units: {gold-marshal-1: driver-3}
patrols:
- units: {deputy-3: driver-5, deputy-2: driver-1}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-7}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  repair:
    units: {bunker-5: gunner-5}
  intelligence:
    units: {bunker-6: gunner-6}
