RW-23 a modified 7 detects:
  - found: {}
  - each:
      - {do: raid, rolls: {detect-red-blue-command: 7}, events: [detection: {modifier: 0, detected: true}]}
      - {do: raid, rolls: {detect-red-blue-command: 6}, events: [detection: {detected: false}]}
RW-23 a natural 2 always fails:
  - found: {blue: {assets: {intelligence: 7}}}
  - each:
      - {do: raid, rolls: {detect-red-blue-command: 2}, events: [detection: {modifier: 6, detected: false}]}
      - {do: raid, rolls: {detect-red-blue-command: 3}, events: [detection: {detected: true}]}
RW-23 a natural 12 always succeeds, and Intelligence 0 is -2 to a defender only:
  - rules: {min_starting_asset: 0}
    found: {red: {assets: {intelligence: 4}}, blue: {assets: {intelligence: 0}}}
  - each:
      - {do: raid, rolls: {detect-red-blue-command: 12}, events: [detection: {modifier: -6, detected: true}]}
      - {do: raid, rolls: {detect-red-blue-command: 11}, events: [detection: {detected: false}]}
      - {blue: {raids: [{target: red, asset: command, units: {car-1: d-1}}]}, events: [detection: {modifier: 4}]}
RW-23 a house rule moves the number:
  - {rules: {detect_on: 8}, do: raid, rolls: {detect-red-blue-command: 7}, events: [detection: {detected: false}]}
RW-23 detection decides only whether a patrol may intercept:
  - {do: intercepted raid, rolls: {detect-red-blue-command: 6}, owed: [raid-red-blue-command]}

# From here on the two Intelligences cancel, so the modifier is the rule's alone.
RW-24 ground vehicles:
  - watchers
  - each:
      - {do: raid, blue: {scouts: {units: {racer-1: m-1, racer-2: m-2}}}, events: [detection: {modifier: 2}]}
      - {do: raid, blue: {scouts: {units: {buggy: m-1}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {fast-1: m-1}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {fast-1: m-1, nimble: m-2}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {van-1: m-1, van-2: m-2}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {van-1: m-1, van-2: m-2, van-3: m-3}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {mute-1: m-1, mute-2: m-2, mute-3: m-3}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {mute-1: m-1, mute-2: m-2, mute-3: m-3, mute-4: m-4}}}, events: [detection: {modifier: 1}]}
RW-24 riders, pedestrians and aircraft:
  - watchers
  - each:
      - {do: raid, blue: {scouts: {units: {horse-1: r-1}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {horse-1: r-1, horse-2: r-2}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {horse-1: m-1, horse-2: m-2, horse-3: m-3}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {horse-1: m-1, horse-2: m-2, horse-3: m-3, horse-4: m-4}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {chopper: m-1}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {pedestrians: [r-1, r-2, r-3, r-4]}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {pedestrians: [r-1, r-2, r-3, m-1]}}, events: [detection: {modifier: 0}]}
RW-24 those left over drop a line of their own kind, and a carried LDR counts:
  - watchers
  - each:
      - {do: raid, blue: {scouts: {units: {fast-1: m-1, van-1: m-2, van-2: m-3}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {fast-1: m-1, van-1: m-2, mute-1: m-3, mute-2: m-4}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {horse-1: r-1, horse-2: m-2, horse-3: m-3, horse-4: m-4}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {horse-1: r-1, van-1: m-1, van-2: m-2}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {horse-1: m-1, horse-2: m-2, mute-1: m-3, mute-2: m-4}}}, events: [detection: {modifier: 0}]}
      - {do: raid, blue: {scouts: {units: {mute-1: r-1}}}, events: [detection: {modifier: 1}]}
RW-24 house rules change the table:
  - {do: watchers, rules: {scout_acc: 9.5, group_no_ldr: 2}}
  - each:
      - {do: raid, blue: {scouts: {units: {nimble: m-1}}}, events: [detection: {modifier: 1}]}
      - {do: raid, blue: {scouts: {units: {mute-1: m-1, mute-2: m-2}}}, events: [detection: {modifier: 1}]}

RW-25 screens subtract, and mix riders with vehicles in two groups:
  - watchers
  - each:
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {racer-1: m-1, chopper: m-2}}}]}
        events: [detection: {modifier: -2}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {fast-1: m-1, fast-2: m-2}}}]}
        events: [detection: {modifier: -1}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {horse-1: r-1, horse-2: r-2}}}]}
        events: [detection: {modifier: -1}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {horse-1: r-1, fast-1: m-1}}}]}
        events: [detection: {modifier: 0}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {horse-1: r-1, van-1: m-1, van-2: m-2}}}]}
        events: [detection: {modifier: -1}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {horse-1: m-1, mute-1: m-3, mute-2: m-4}}}]}
        events: [detection: {modifier: 0}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {horse-1: m-1, horse-2: m-2, mute-1: m-3, mute-2: m-4}}}]}
        events: [detection: {modifier: -1}]
      - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {pedestrians: [r-1, r-2, r-3, r-4]}}]}
        warning: RW-25 count for nothing
        events: [detection: {modifier: 0}]

RW-26 radar, and what cancels it:
  - found:
      blue:
        units:
          plain: {design: junker, count: 2, add: [radar]}
          long: {design: junker, add: [long-range-radar]}
          both: {design: junker, add: [radar, long-range-radar]}
      red:
        units:
          detector: {design: junker, add: [radar-detector]}
          jammer: {design: junker, count: 2, add: [radar-jammer]}
          both: {design: junker, add: [radar-detector, radar-jammer]}
          bollix: {design: junker, add: [bollix]}
  - each:
      - {do: raid, blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}, events: [detection: {modifier: 4}]}
      - {do: raid, blue: {scouts: {units: {both: d-1}}}, events: [detection: {modifier: 3}]}
      - blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {detector: d-2}}}]}
        events: [detection: {modifier: 3}]  # less a plain one
      - blue: {scouts: {units: {long: d-1}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {detector: d-2}}}]}
        events: [detection: {modifier: 2}]  # a detector cannot cancel it
      - blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {jammer-1: d-2}}}]}
        events: [detection: {modifier: 2}]  # less the long-range one
      - blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {jammer-1: d-2, jammer-2: d-3}}}]}
        events: [detection: {modifier: 1}]  # less one of each
      - blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {both: d-2}}}]}
        events: [detection: {modifier: 1}]  # less one of each
      - blue: {scouts: {units: {plain-1: d-1}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {both: d-2}}}]}
        events: [detection: {modifier: 0}]  # never below nothing
      - blue: {scouts: {units: {plain-1: d-1, plain-2: d-2, long: d-3}}}
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}, screen: {units: {bollix: d-2}}}]}
        events: [detection: {modifier: 0}]  # less all
      - {do: raid, blue: {patrols: [units: {long: d-1}]}, events: [detection: {modifier: 0}]}
RW-26 a vehicle carries one of each kind:
  - {found: {red: {units: {x: {design: car, add: [radar, radar]}}}}, error: RW-26 already has radar}
