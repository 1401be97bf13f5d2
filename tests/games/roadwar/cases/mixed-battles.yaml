RW-48 a battle goes to the table only if both sides book it:
  - mixed
  - {do: guarded raid, window: w01p1 bookings, never: [battle-fought], draft: ["raid-red-blue-command: no"]}
  - each:
      - red: &yes {table: {raid-red-blue-command: yes}}
        blue: {table: [raid-red-blue-command]}
        window: w01p1 battles
        owed: [raid-red-blue-command]
      - {red: *yes, events: [battle-fought: {by: program}], never: [battle-booked], window: w01p2 orders}
      - {red: *yes, blue: miss, events: [battle-fought: {by: program}]}
      - {red: {table: {raid-red-blue-repair: yes}}, error: "RW-48 did you mean 'raid-red-blue-command'"}
RW-48 the battles that are not booked are fought at once:
  - {do: mixed, players: [red, blue, green]}
  - do: raid
    green: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}]}
  - red: &yes2 {table: [raid-red-blue-command]}
    blue: *yes2
    events: [battle-fought: {battle: raid-green-blue-repair, by: program}]
    owed: [raid-red-blue-command]
  - {do: win, events: [battle-fought: {by: table}], state: {red/prestige: 1}, window: w01p2 orders}
RW-48 a patrol battle and its raid are booked one by one:
  - mixed
  - intercepted raid
  - each:
      - - {red: &patrol {table: [patrol-red-blue-command]}, blue: *patrol, owed: [patrol-red-blue-command]}
        - report: {}
          events: [battle-fought: {by: table}, battle-fought: {battle: raid-red-blue-command, by: program}]
      - - {red: &both {table: [patrol-red-blue-command, raid-red-blue-command]}, blue: *both}
        - {report: {}, owed: [raid-red-blue-command]}
RW-48 a booked battle with no report is fought by the program:
  - mixed
  - raid
  - {red: &yes3 {table: [raid-red-blue-command]}, blue: *yes3}
  - {report: miss, events: [battle-fought: {by: program}], window: w01p2 orders}
RW-48 a report needs no booking:
  - mixed
  - each:
      - [raid, {raid-red-blue-command: {buildings: [destroyed]}, events: [battle-fought: {by: table}], state: {red/prestige: 1}}]
      - [intercepted raid, {patrol-red-blue-command: {units: {}}, window: w01p1 battles, owed: [raid-red-blue-command]}]
RW-48 nobody is asked about a battle that one side has left to the program:
  - mixed
  - each:
      - {do: raid, blue: {pass: yes, table: no}, events: [battle-fought: {by: program}], window: w01p2 orders}
      - {do: raid, blue: miss, events: [battle-fought: {by: program}], window: w01p2 orders}
      - {red: {pass: yes}, window: w01p2 orders}
RW-48 a duel can be booked:
  - mixed
  - called out
  - {blue: {answers: {d-1: yes}}, window: w01p2 duel-bookings}
  - {red: &duel {table: [duel-red-d-1]}, blue: *duel, owed: [duel-red-d-1]}
RW-48 mixed battles need combat figures:
  - {rules: {battles: either}, error: "RW-48 needs hc, acc and armor"}
RW-48 the key for bookings means nothing in other modes:
  - {red: {table: no}, warning: "RW-48 only under 'battles: either'"}

RW-48 the program takes over a no-show:
  - guarded raid
  - {report: {unfinished: yes}, events: [battle-handed-over: {}, battle-fought: {by: program}], window: w01p2 orders}
RW-48 what the table lost stays lost when the program takes over:
  - guarded raid
  - report:
      unfinished: yes
      shots_at_objective: 6
      units: {red/car-1: {status: destroyed, damage: {armor-front: 10}}, red/car-2: {status: withdrew, fired: {gun: 6}}}
      characters: {blue/d-1: {wounds: 1}}
    # With no raider left on the field, nothing more can happen, and six shots are enough (RW-37).
    events: [battle-fought: {by: program, outcome: {buildings: [standing], shots_at_objective: 6}}, raid-ended: {result: failed}]
    state: {red/units/car-2/weapons/gun/shots: 14, blue/characters/d-1/hp: 2, blue/units/red-car-1/status: destroyed}
RW-48 a building that the table brought down stays down:
  - {red: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}]}}
  - each:
      - {report: {unfinished: yes, buildings: [destroyed, destroyed]}, state: {red/prestige: 1}}
      # A machine gun's 1d6 cannot make the 7 that breaches a medium building (RW-33).
      - report: {unfinished: yes, buildings: [destroyed, standing], breaches: [7, 6]}
        events: [battle-fought: {outcome: {buildings: [destroyed, standing]}}]
RW-48 the breaches made at the table count:
  - {rules: {weak_breaches: 1000}, red: {raids: [{target: blue, asset: personnel, units: {car-1: d-1}}]}}
  - each:
      - {report: {unfinished: yes, buildings: [destroyed, destroyed, standing], breaches: [0, 0, 999]}, state: {red/prestige: 1}}
      - {report: {unfinished: yes, buildings: [destroyed, destroyed, standing]}, state: {red/prestige: 0}}
RW-48 an unfinished report must leave something to fight:
  - {rules: {call_out_raids: 0}, until: w01p1}
  - each:
      - [convoy raid, {report: {unfinished: yes, halted: yes}, error: RW-48 has been decided}]
      - [raid, {report: {unfinished: yes, breaches: [10]}, error: RW-33 10 breaches bring it down}]
      - [raid, {do: fail, report: {breaches: [1]}, error: RW-48 only for a battle with}]
      - - called out
        - {blue: {answers: {d-1: yes}}}
        - {report: {unfinished: yes, characters: {red/d-1: {wounds: 2}}}, error: RW-39 name the duel's winner}
RW-48 a duel goes on without a wrecked vehicle:
  - called out
  - {blue: {answers: {d-1: {accept: yes, vehicle: car-1}}}}
  - report: {unfinished: yes, units: {red/car-1: destroyed}}
    events: [battle-fought: {by: program, outcome: {units: {red/car-1: {status: destroyed}}}}, died: {why: duel}]
RW-48 a breach of the trailer stands:
  - convoy raid
  - report: {unfinished: yes, breached: yes, shots_at_objective: 5, units: {red/car-1: withdrew}}
    state: {blue/lost_income: 8000}
RW-48 a retirement spoils no other booking:
  - {do: mixed, players: [red, blue, green]}
  - red: {raids: [{target: blue, asset: command, units: {car-1: d-1}}, {target: green, asset: command, units: {car-2: d-2}}]}
  - players: {red: {}, blue: {retired: yes}, green: {}}
    red: {table: [raid-red-blue-command, raid-red-green-command]}
    green: {table: [raid-red-green-command]}
    warning: RW-48 has left this battle to the program
    owed: [raid-red-green-command]
RW-48 the draft's blanks can stay in an unfinished report:
  - raid
  - report: {unfinished: yes, buildings: [FILL-IN], shots_at_objective: FILL-IN, units: {red/car-1: {status: FILL-IN}}}
    events: [battle-handed-over: {so_far: {buildings: [standing], shots_at_objective: 0}}]
