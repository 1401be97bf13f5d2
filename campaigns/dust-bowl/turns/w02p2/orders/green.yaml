# Written by a bot, in the style 'warden'.
raids:
- target: blue
  asset: intelligence
  units: {marshal-3: driver-5}
- target: gold
  asset: personnel
  units: {gold-marshal-1: driver-1, marshal-4: driver-7, dust-devil-1: gunner-4}
patrols:
- units: {deputy-3: driver-2, deputy-2: driver-3}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3}
    dropped: 500
  personnel:
    units: {bunker-4: gunner-5}
  repair:
    units: {bunker-5: gunner-6}
  intelligence:
    units: {bunker-6: sentry-1}
