# Written by a bot, in the style 'warden'.
reload: [deputy-3, deputy-4, bunker-4]
repair:
- unit: deputy-3
  parts: [armor-front, armor-right]
- unit: deputy-4
  parts: [armor-front]
- unit: bunker-4
  parts: [gun, armor]
patrols:
- units: {deputy-2: driver-4, marshal-4: driver-5}
  prefer: [command]
defend:
  command:
    units: {bunker-1: gunner-1, bunker-2: gunner-2, bunker-3: gunner-3, marshal-2: driver-1, marshal-3: driver-2}
    pedestrians: [sentry-1]
    dropped: 500
  repair:
    units: {bunker-5: gunner-4}
scouts:
  units: {dust-devil-1: driver-3}
