# Written by a bot, in the style 'warden'.
reload: [deputy-2, deputy-3]
repair:
- unit: marshal-2
  parts: [armor-back, armor-left]
- unit: marshal-3
  parts: [armor-under]
- unit: deputy-2
  parts: [armor-front]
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
  units: {dust-devil-1: driver-4}
