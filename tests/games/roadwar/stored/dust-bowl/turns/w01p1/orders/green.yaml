# Written by a bot, in the style 'warden'.
raids:
- target: blue
  asset: command
  units: {marshal-1: driver-3, marshal-2: driver-4, marshal-3: driver-5}
- target: gold
  asset: supply
  units: {deputy-1: driver-6}
patrols:
- units: {deputy-3: driver-1, deputy-2: driver-2}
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
  units: {dust-devil-1: driver-7}
