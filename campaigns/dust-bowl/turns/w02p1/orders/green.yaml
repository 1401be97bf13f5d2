# Written by a bot, in the style 'warden'.
pay_ransom: [driver-3]
repair:
- unit: deputy-3
  parts: [drivetrain, armor-front]
buy:
  marshal: {design: marshal, count: 1}
  deputy: {design: deputy, count: 1}
raids:
- target: blue
  asset: personnel
  units: {marshal-2: driver-1}
- target: blue
  asset: intelligence
  units: {marshal-3: driver-2}
patrols:
- units: {deputy-4: driver-4, deputy-2: driver-5}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-4: driver-3}
    pedestrians: [sentry-1]
    dropped: 500
  personnel:
    units: {bunker-4: gunner-4}
  repair:
    units: {bunker-5: gunner-5}
  intelligence:
    units: {bunker-6: gunner-6}
scouts:
  units: {dust-devil-1: driver-7}
