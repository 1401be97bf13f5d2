# Written by a bot, in the style 'warden'.
pay_ransom: [driver-6]
reload: [deputy-3]
repair:
- unit: deputy-2
  parts: [armor-front, armor-right]
- unit: deputy-3
  parts: [armor-front, armor-left, armor-right]
buy:
  deputy: {design: deputy, count: 1}
raids:
- target: gold
  asset: intelligence
  units: {marshal-1: driver-1}
- target: red
  asset: supply
  units: {marshal-3: driver-2}
patrols:
- units: {deputy-4: driver-3, gold-marshal-1: driver-5}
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
scouts:
  units: {dust-devil-1: driver-6}
