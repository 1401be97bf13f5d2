RW-47 at quick pace a call out is for the next period:
  - {do: called out, window: w01p2 orders, never: [battle-set, prestige], events: [period-opened: {}, call-out-stands: {}]}
RW-47 an accepted challenger drops out of his mission:
  - called out
  - each:
      - do: big raid
        blue: {answers: {d-1: yes}}
        events: [dropped-out: {plan: {raids: [units: {car-1: null, car-2: [d-2]}]}}]
      - [{do: raid, blue: {answers: {d-1: yes}}}, {report: {winner: red}, never: [detection, prestige], window: w02p1 orders}]
      - {do: raid, blue: {answers: {d-1: no}}, owed: [raid-red-blue-command]}
      - red: {scouts: {units: {car-1: d-2}}}
        blue: {answers: {d-1: {accept: yes, vehicle: car-1}}}
        events: [dropped-out: {plan: {scouts: {units: {}}}}]
RW-47 a call out in the last period comes too late:
  - {rules: {weeks: 1, call_out_raids: 0}, until: w01p2}
  - {red: {call_outs: [{by: d-1, target: blue/d-1}]}, warning: RW-47 this is the last, state: {winners: [red, blue]}}
RW-47 at full pace each choice has its window:
  - {rules: {pace: full}, window: w01p1 admin}
  - each:
      - {do: raid, error: RW-47 belongs in the 'orders' window}
      - - {red: {pass: yes}, window: w01p1 orders}
        - each:
            - {red: {repair: [car-1]}, error: RW-47 belongs in the 'admin' window}
            - {do: raid, window: w01p1 battles}
RW-47 a step is only for those who have a choice:
  - rules: {pace: full}
  - each:
      - {found: {red: {units: null}}, window: w01p1 admin, owed: [blue]}
      - [{found: {all: {units: null}}, window: w01p1 orders}, {until: w02p1, window: w02p1 admin}]
RW-47 intercepts are for full pace:
  - {red: {intercepts: {1: none}}, error: "RW-47 'pace: full'"}
RW-47 a change of pace waits for the next period:
  - raid
  - {rules: {pace: full}, do: fail, window: w01p2 admin}
  - {rules: {pace: quick}, red: {pass: yes}, window: w01p2 orders}
  - {red: {pass: yes}, window: w02p1 orders}

RW-48 a battle that the program cannot fight is called off, at no cost:
  - {rules: {call_out_raids: 0}, found: {all: {units: {car: {design: junker}}}}}
  - each:
      - [guarded raid, {report: miss, events: [battle-called-off: {}], never: [prestige, asset-lost], window: w01p2 orders}]
      - [intercepted raid, {report: miss, never: [prestige, battle-set], window: w01p2 orders}]
      - - red: {call_outs: [{by: d-1, target: blue/d-1, vehicle: car-1, pledge: 2000}]}
        - {blue: {answers: {d-1: {accept: yes, vehicle: car-1}}}, cash: {red: -2000}}
        - {report: miss, never: [prestige, died], cash: {red: 10000}}  # the refund, and the week's income
RW-48 the program fights a battle that has no report when its window is closed:
  - guarded raid
  - {report: miss, events: [battle-fought: {by: program}], never: [battle-called-off], window: w01p2 orders}
RW-48 with automatic battles no report is owed:
  - {rules: {battles: auto}, catalog: {designs: {junker: null}}}
  - {do: intercepted raid, events: [battle-fought: {battle: patrol-red-blue-command, by: program}], window: w01p2 orders}
RW-48 only the table accepts a design with no combat figures:
  - {rules: {battles: auto}, error: "RW-48 needs hc, acc and armor"}
RW-48 a design with no combat figures can fight at the table:
  - {found: {all: {units: {car: {design: junker}}}}, do: raid}
  - each:
      - {do: win, report: {units: {red/car-1: {damage: {armor-front: 7}}}}, state: {red/units/car-1/damage: {armor-front: 7}}}
      - {do: win, report: {units: {red/car-1: {left: {armor-front: 7}}}}, error: has no figure}
RW-48 a report still adds up after the catalog has weakened a part:
  - raid
  - do: fail
    report: {units: {red/car-1: {damage: {gun: 2, tires: 3}}}}
    catalog: {weapons: {machine-gun: {cost: 1000, dp: 1}}, designs: {car: {tires: 2}}}
  - {do: raid, warning: RW-19 cannot fire}
  - {do: win, report: {units: {red/car-1: {left: {gun: 0, tires: 0}}}}, state: {red/units/car-1/damage: {tires: 3}}}

RW-49 a miss repeats the last defence, and nothing else:
  - blue:
      defend: {command: {units: {car-1: d-1, nest: g-1}, pedestrians: [g-2], dropped: 300}}
      scouts: {units: {car-2: d-2}}
      patrols: [units: {car-3: d-3}]
  - each:
      - do: raid
        blue: miss
        cash: {blue: -300}
        events:
          - missions-ordered: {player: blue, plan: {patrols: [], scouts: {units: {}}}}
          - battle-set: &again {battle: {dropped: 300, defender: {units: {car-1: [d-1], nest: [g-1]}, pedestrians: [g-2]}}}
      - [blue: miss, {do: raid, blue: miss, events: [battle-set: *again]}]
      - {do: raid, blue: {pass: yes}, events: [battle-set: {battle: {dropped: 0, defender: {units: {}, pedestrians: []}}}]}
RW-49 only what is still legal:
  - do: raid
    blue: {defend: {command: {units: {car-1: d-1, car-2: [d-2, g-3], nest: g-1}, pedestrians: [g-2], roofs: {nest: 1}}}}
  - do: fail
    report: {units: {blue/car-1: immobile}, characters: {blue/g-1: dead, blue/g-2: {wounds: 2}, blue/g-3: dead}}
  - do: raid
    blue: miss
    events:
      - missions-ordered: {player: blue, plan: {defend: {command: {roofs: {}}}}}
      - battle-set: {battle: {defender: {units: {car-1: null, car-2: [d-2], nest: null}, pedestrians: []}}}
RW-49 a miss refuses call outs:
  - called out
  - {blue: miss, state: {blue/prestige: -1}}
RW-49 at full pace too:
  - {rules: {pace: full}, until: w01p1 orders}
  - blue: {defend: {command: {units: {nest: g-1}}}}
  - {blue: miss, never: [missions-ordered]}
  - {do: raid, blue: miss, events: [battle-set: {battle: {defender: {units: {nest: [g-1]}}}}]}
RW-49 a player who misses the founding is asked again:
  - {players: [red, blue, green], found: {green: miss}, owed: [red, blue, green]}
