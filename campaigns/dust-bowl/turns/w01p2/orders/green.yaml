# Written by a bot, in the style 'warden'.
reload: [deputy-2, deputy-3]
repair:
- unit: marshal-1
  parts: [armor-left, armor-under]
- unit: marshal-3
  parts: [armor-left]
- unit: gold-marshal-1
  parts: [armor-back]
patrols:
- units: {deputy-3: driver-3}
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
  units: {deputy-2: driver-5, dust-devil-1: driver-1}
