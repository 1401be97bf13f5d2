RW-17 the order of a period:
  - {rules: {call_out_raids: 0}, until: w01p2}
  - {red: {call_outs: [{by: d-4, target: blue/d-4}]}, events: [period-opened: {week: 2}, income: {}, call-out-stands: {}]}
  - do: intercepted raid
    red: {buy: {x: car}, refit: {car-3: {add: [ldr]}}}
    blue: {answers: {d-4: yes}}
    events: [units-bought: {}, job-done: {}, missions-ordered: {}]
    owed: [duel-red-d-4]
  - {report: {winner: red}, events: [detection: {}, intercepted: {}], owed: [patrol-red-blue-command]}
  - {report: {units: {blue/car-1: destroyed}}, owed: [raid-red-blue-command], state: {red/units/blue-car-1: null}}
  - {do: win, events: [unit-salvaged: {}, prestige: {}, asset-lost: {}, skill-points: {}], window: w02p2 orders}

RW-18 one mission each, and a proper crew:
  - found: {}
  - each:
      - {do: raid, red: {scouts: {units: {car-1: d-2}}}, error: RW-18 car-1 is also on line}
      - {do: raid, red: {defend: {command: {pedestrians: [d-1]}}}, error: RW-18 d-1 is also on line}
      - {red: {scouts: {units: {car-1: []}}}, error: RW-18 needs a driver}
      - {red: {scouts: {units: {car-1: [d-1, g-1]}}}, events: [missions-served: {characters: [d-1, g-1]}]}
      - {red: {scouts: {units: {car-1: [d-1, g-1, g-2]}}}, error: RW-18 has 2 seats}
      - {red: {scouts: {units: {car-1: [g-1, d-1]}}}, warning: RW-18 g-1 has no driver skill}
      - {red: {defend: {command: {units: {nest: []}}}}, error: RW-18 needs a gunner}
      - {red: {defend: {command: {units: {nest: [g-1, g-2]}}}}, error: RW-18 has 1 seat}
RW-18 no battle touches what rests:
  - raid
  - {do: win, report: {units: {blue/car-1: destroyed}, characters: {blue/d-1: dead}}, error: [blue/car-1, blue/d-1]}
RW-18 an immobile or destroyed unit takes no mission:
  - big raid
  - {do: fail, report: {units: {red/car-1: immobile, red/car-2: destroyed}}}
  - blue: {scouts: {units: {red-car-1: d-1, red-car-2: d-2}}}
    error: [RW-18 is immobile, RW-18 is destroyed]

RW-19 a raid is 1 to 6 vehicles:
  - found: {red: {characters: {d: {count: 7}}, units: {car: {count: 7}}}}
  - each:
      - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1, car-2: d-2, car-3: d-3, car-4: d-4, car-5: d-5, car-6: d-6}}]}
        owed: [raid-red-blue-repair]
      - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1, car-2: d-2, car-3: d-3, car-4: d-4, car-5: d-5, car-6: d-6, car-7: d-7}}]}
        error: RW-19 1 to 6 vehicles, not 7
      - {red: {raids: [{target: blue, asset: repair, units: {}}]}, error: RW-19 not 0}
      - {red: {raids: [{target: blue, asset: repair, units: {nest: g-1}}]}, error: RW-19 is a static}
RW-19 one raid an asset, which must be at 1 or more:
  - no repair
  - each:
      - {blue: {raids: [{target: red, asset: repair, units: {car-1: d-1}}]}, error: RW-19 has Repair 0}
      - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}, {target: blue, asset: repair, units: {car-2: d-2}}]}
        error: RW-19 already raids this asset
      - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}, {target: blue, asset: supply, units: {car-2: d-2}}]}
        owed: [raid-red-blue-repair, raid-red-blue-supply]
RW-19 a changed house rule holds from the next window:
  - found: {}
  - {rules: {raid_size: 1}, do: big raid}
  - fail
  - {do: big raid, error: RW-19 1 to 1 vehicles}

RW-20 a patrol is 1 to 3 vehicles:
  - found: {}
  - each:
      - {red: {patrols: [units: {car-1: d-1, car-2: d-2, car-3: d-3}]}, window: w01p2 orders}
      - {red: {patrols: [units: {car-1: d-1, car-2: d-2, car-3: d-3, car-4: d-4}]}, error: RW-20 not 4}
RW-20 defending earns no prestige:
  - found: {}
  - each:
      - [intercepted raid, {report: {units: &lost {red/car-1: destroyed, red/car-2: destroyed}}, never: [prestige]}]
      - [guarded raid, {do: fail, report: {units: *lost}, never: [prestige]}]

RW-21 the limits of a defence:
  - found: {red: {units: {tower: {count: 3}}}}
  - each:
      - red:
          defend:
            command: {units: {car-1: d-1, car-2: d-2, tower-1: g-1, tower-2: g-2, nest: g-3}, pedestrians: [d-3, d-4, g-4], dropped: 500}
            repair: {dropped: 500}
        cash: {red: -1000}
      - {red: {defend: {command: {units: {car-1: d-1, car-2: d-2, car-3: d-3}}}}, error: RW-21 at most 2 vehicles}
      - {red: {defend: {command: {units: {tower-1: g-1, tower-2: g-2, tower-3: g-3, nest: g-4}}}}, error: RW-21 at most 3 statics}
      - {red: {defend: {command: {dropped: 501}}}, error: RW-21 at most $500}
      - {red: {defend: {supply: {units: {nest: g-1}}}}, error: RW-21 only vehicles}
      - {red: {defend: {supply: {pedestrians: [g-1]}}}, error: RW-21 only vehicles}
      - {red: {defend: {supply: {dropped: 1}}}, error: RW-21 only vehicles}
RW-21 dropped weapons are gone at the period's end:
  - blue: {defend: {command: {dropped: 500}}}
  - {do: raid, events: [battle-set: {battle: {dropped: 0}}]}
RW-21 defending an asset at 0 draws a warning:
  - no repair
  - {red: {defend: {repair: {pedestrians: [g-1]}}}, warning: RW-21 Repair is at 0}

RW-22 scouts count against every raid, a screen covers one, and neither fights:
  - watchers
  - red:
      raids:
        - {target: blue, asset: command, units: {car-1: d-1}, screen: {units: {racer-1: m-1}}}
        - {target: blue, asset: repair, units: {car-2: d-2}}
    blue: {scouts: {units: {racer-1: m-1, racer-2: m-2}}}
    events:
      - detection: {asset: command, modifier: 1}
      - detection: {asset: repair, modifier: 2}
      - battle-set: {battle: {attacker: {units: {car-1: [d-1], racer-1: null}}, defender: {units: {}}}}
RW-22 beasts only scout or screen, and statics do neither:
  - watchers
  - each:
      - {red: {raids: [{target: blue, asset: repair, units: {horse-1: m-1}}]}, error: RW-19 is a beast}
      - {red: {patrols: [units: {horse-1: m-1}]}, error: RW-20 is a beast}
      - {red: {defend: {repair: {units: {horse-1: m-1}}}}, error: RW-21 is a beast}
      - {red: {scouts: {units: {nest: g-1}}}, error: RW-22 is a static}
