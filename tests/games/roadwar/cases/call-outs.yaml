RW-38 both fighters need three successful raids:
  - found: {all: {assets: {command: 5}}}
    <<: &mutual {do: raid, blue: {raids: [{target: red, asset: command, units: {car-1: d-1}}]}}
  - &both-win {raid-red-blue-command: {buildings: [destroyed]}, raid-blue-red-command: {buildings: [destroyed]}}
  - *mutual
  - *both-win
  - <<: *mutual  # judged next period, when this third raid may count
    red: {call_outs: [{by: d-1, target: blue/d-1}]}
    warning: RW-38 too few successful raids
  - each:
      - {<<: *both-win, events: [call-out-stands: {}]}
      - <<: *both-win
        raid-red-blue-command: &fails {buildings: [standing], shots_at_objective: 5}
        events: [call-out-void: {why: raids, character: red/d-1}]
      - - <<: *both-win
          raid-blue-red-command: *fails
          events: [call-out-void: {why: raids, character: blue/d-1}]
        - {red: {pass: yes}, never: [prestige]}
RW-38 a raid counts for those who reached the objective and came home:
  - do: intercepted raid
    red: {raids: [{target: blue, asset: command, units: {car-1: [d-1, g-1], car-2: d-2, car-3: d-3}, screen: {units: {car-4: d-4}}}]}
  - report: {units: {red/car-2: withdrew, blue/car-1: withdrew}}
  - do: win
    report: {characters: {red/d-3: captured}}
    state: {red/characters: {d-1: {raids: 1}, g-1: {raids: 1}, d-2: {raids: 0}, d-3: {raids: 0}, d-4: {raids: 0}}}
RW-38 the challenger needs 2 hit points, and the one challenged 3:
  - {rules: {call_out_raids: 0}, do: big raid}
  - {do: fail, report: {characters: {red/d-1: {wounds: 1}, red/d-2: {wounds: 2, fate: escaped}}}}
  - each:
      - {red: {call_outs: [{by: d-1, target: blue/d-1}]}, events: [call-out-stands: {}]}
      - {red: {call_outs: [{by: d-2, target: blue/d-1}]}, warning: RW-38 hit points, events: [call-out-void: {why: hurt}]}
      - {blue: {call_outs: [{by: d-1, target: red/d-1}]}, warning: RW-38 hit points, events: [call-out-void: {why: hurt}]}
      - {red: {call_outs: [{by: d-1, target: red/d-3}]}, error: RW-38 opponent's character}
RW-38 one call out a week:
  - {rules: {call_out_raids: 0, pace: full}, red: {call_outs: [{by: d-1, target: blue/d-1}]}}
  - {blue: {answers: {d-1: no}}, until: w01p2}
  - each:
      - {red: {call_outs: [{by: d-1, target: blue/d-2}]}, warning: RW-38 already, events: [call-out-void: {why: again}]}
      - {red: {call_outs: [{by: d-2, target: blue/d-1}]}, warning: RW-38 already, events: [call-out-void: {why: again}]}
      - {red: {call_outs: [{by: d-2, target: blue/d-2}, {by: d-2, target: blue/d-3}]}, error: RW-38 one call out}
      - [until: w02p1, {red: {call_outs: [{by: d-1, target: blue/d-1}]}, events: [call-out-stands: {}]}]
RW-38 of several for one character, one stands:
  - rules: {call_out_raids: 0}
    red: {call_outs: [{by: d-1, target: blue/d-1}, {by: d-2, target: blue/d-1}]}
    events: [call-out-stands: {}, call-out-void: {why: again}]
  - {blue: {answers: {d-1: no}}, state: {blue/prestige: -1}}

RW-39 refusing costs 1 prestige, and so does silence:
  - called out
  - each:
      - {blue: {answers: {d-1: no}}, state: {blue/prestige: -1, red/prestige: 0}, never: [arena-paid]}
      - {blue: {pass: yes}, warning: RW-39 no answer is a refusal, state: {blue/prestige: -1}}
      - {blue: {answers: {d-1: no, d-2: yes}}, error: RW-39 nobody has called out}
RW-39 the one challenged chooses foot or vehicles:
  - called out
  - each:
      - {blue: {answers: {d-1: yes}}, events: &on-foot [battle-set: {battle: {attacker: {pedestrians: [d-1]}, defender: {pedestrians: [d-1]}}}]}
      - blue: &mounted {answers: {d-1: {accept: yes, vehicle: car-2}}}
        events: [battle-set: {battle: {attacker: {units: {car-1: [d-1]}}, defender: {units: {car-2: [d-1]}}}}]
      - {blue: {answers: {d-1: {accept: yes, vehicle: nest}}}, error: RW-39 on foot or in vehicles}
      - {blue: {answers: {d-1: {accept: yes, vehicle: car-9}}}, error: RW-18 you have no unit}
      - {blue: {<<: *mounted, scouts: {units: {car-2: d-2}}}, error: RW-39 used in a duel}
      - {blue: {<<: *mounted, scouts: {units: {car-1: d-1}}}, error: RW-39 fights a duel}
RW-39 with no vehicle for the challenger, the duel is on foot:
  - {rules: {call_out_raids: 0}, red: {call_outs: [{by: d-1, target: blue/d-1}]}}
  - {blue: *mounted, events: *on-foot}
RW-39 the loser dies, and the winner takes the salvage:
  - called out
  - blue: *mounted
  - each:
      - report: {winner: blue}
        state: {red/characters/d-1/status: dead, blue/characters/d-1/status: free, blue/units/red-car-1/status: ok, red/units/car-1: null}
      - report: {winner: blue, units: {red/car-1: withdrew}}
        state: {blue/units/red-car-1/status: ok}
      - report: {winner: none}
        state: {red/characters/d-1/status: dead, blue/characters/d-1/status: dead, red/units/car-1/status: ok, blue/units/car-2/status: ok}
      - {report: {winner: blue, characters: {blue/d-1: {wounds: 3}}}, error: RW-38 to the death}
      - {report: {winner: blue, characters: {red/d-1: escaped}}, error: RW-38 to the death}
RW-39 at full pace the duel comes before the missions:
  - {rules: {pace: full}}
  - {do: called out, window: w01p1 answers, owed: [blue]}
  - {blue: *mounted, owed: [duel-red-d-1]}
  - {report: {winner: red}, window: w01p1 orders}
  - {do: raid, error: [RW-39 fights a duel, RW-39 used in a duel]}

RW-39 at full pace a vehicle that the duel did not use is free:
  - {rules: {pace: full, call_out_raids: 0}, red: {call_outs: [{by: d-1, target: blue/d-1}]}}
  - {blue: *mounted, events: *on-foot}
  - {report: {winner: blue}}
  - {blue: {scouts: {units: {car-2: d-2}}}, events: [missions-ordered: {plan: {scouts: {units: {car-2: [d-2]}}}}]}
RW-39 a script's null for the vehicle means on foot:
  - called out
  - {blue: "answers: {d-1: {accept: true, vehicle: null, pledge: null}}\nraids: null\nhospital: null", events: *on-foot}

RW-40 pledges that reach $2,000 buy an arena, the challenger's first:
  - called out  # red pledges $1,500
  - each:
      - - {blue: {answers: {d-1: {accept: yes, pledge: 500}}}, cash: {red: -1500, blue: -500}}
        - each:
            - {report: {winner: blue}, state: {blue/prestige: 1, red/prestige: 0}, events: [prestige: {against: red}]}
            - {report: {winner: none}, never: [prestige]}
      - {blue: {answers: {d-1: {accept: yes, pledge: 2000}}}, cash: {red: -1500, blue: -500}}
      - - {blue: {answers: {d-1: {accept: yes, pledge: 499}}}, cash: {red: 0, blue: 0}}
        - {report: {winner: red}, never: [prestige]}
      - {blue: {answers: {d-1: {accept: yes, pledge: 412001}}}, error: RW-12 no debt}
RW-40 one side can pay it all:
  - rules: {arena_cost: 1000, arena_prestige: 3}
  - called out
  - {blue: {answers: {d-1: {accept: yes, pledge: 500}}}, cash: {red: -1000, blue: 0}}
  - {report: {winner: red}, state: {red/prestige: 3}}
