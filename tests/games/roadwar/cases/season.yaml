RW-61 a campaign that names no ruleset is classic:
  - raid
  - win
  - {until: w02p1, state: {blue/assets/command: 1}, cash: {blue: 8000}, never: [asset-rebuilt]}
RW-61 a campaign's own house rule overrides the ruleset's:
  - {rules: {ruleset: season, supply_income: 8000}, until: w02p1}
  - {until: w03p1, cash: {red: 8000}}
RW-65 beating off a detected raid earns prestige, if anyone was there to do it:
  - {rules: {defence_prestige: 1}, found: {}}
  - each:
      - [&seen {do: guarded raid, rolls: {detect-red-blue-command: 12}}, {do: fail, state: {blue/prestige: 1, red/prestige: 0}}]
      - [*seen, {do: win, state: {blue/prestige: 0, red/prestige: 1}}]
      - [{<<: *seen, do: raid}, {do: fail, state: {blue/prestige: 0}}]
      - [{do: guarded raid, rolls: {detect-red-blue-command: 2}}, {do: fail, state: {blue/prestige: 0}}]
RW-65 a raid that succeeds undetected costs its target prestige:
  - {rules: {surprise_prestige: 1}, found: {}}
  - each:
      - [&unseen {do: raid, rolls: {detect-red-blue-command: 2}}, {do: win, state: {blue/prestige: -1, red/prestige: 1}}]
      - [*unseen, {do: fail, state: {blue/prestige: 0}}]
      - [{do: raid, rolls: {detect-red-blue-command: 12}}, {do: win, state: {blue/prestige: 0, red/prestige: 1}}]
RW-65 a surprise costs nothing in classic:
  - *unseen
  - {do: win, state: {blue/prestige: 0}}
RW-65 a surprise costs a point in a season:
  - {rules: {ruleset: season}, found: {}, draft: [You lose 1 prestige for each raid on you]}
  - *unseen
  - {do: win, state: {blue/prestige: -1}}
RW-65 a season pays more:
  - {rules: {ruleset: season}, until: w01p2}
  - {until: w02p1, cash: {red: 20000}}

RW-62 an asset regains a level a week, up to what was razed:
  - {rules: {rebuilt_levels: 1}, do: raid}
  - win
  - raid
  - {do: win, state: {blue/assets/command: 1}, events: [asset-lost: {level: 0}, asset-rebuilt: {level: 1}]}
  - {until: w03p1, state: {blue/assets/command: 2}}
  - {until: w04p1, state: {blue/assets: {command: 2, supply: 1}}, never: [asset-rebuilt]}
RW-62 Supply is rebuilt before it pays:
  - {rules: {rebuilt_levels: 1}, do: convoy raid}
  - {report: {halted: yes, breached: yes}, state: {blue/assets/supply: 0}}
  - {until: w02p1, cash: {blue: 8000}}

RW-63 a static is never salvage, and is made whole:
  - {rules: {statics_rebuilt: yes}, do: raid, blue: {defend: {command: {units: {nest: g-1}}}}}
  - do: win
    report: {units: {blue/nest: {status: destroyed, damage: {armor: 10, gun: 3}, fired: {gun: 4}}}}
    state: {blue/units/nest: {status: ok, damage: {armor: null}, weapons: {gun: {damage: 0, shots: 16}}}}
    never: [unit-salvaged]

RW-64 only a detected raid finds the defence on alert:
  - {rules: {alerts: yes}, found: {}}
  - each:
      - &guarded
        do: raid
        blue: {defend: {command: {units: {nest: g-1}}}}
        rolls: {detect-red-blue-command: 12}
        events: [battle-set: {battle: {alert: true}}]
        draft: [at −1 to be hit, No building can be harmed]
      - {do: raid, rolls: {detect-red-blue-command: 2}, events: [battle-set: {battle: {alert: false}}]}
RW-64 a season's raids are detected on 10:
  - {rules: {ruleset: season}, found: {}}
  - each:
      - {do: raid, rolls: {detect-red-blue-command: 9}, events: [detection: {detected: false}]}
      - {do: raid, rolls: {detect-red-blue-command: 10}, events: [detection: {detected: true}]}

RW-66 a raid on one who is well ahead earns more:
  - {rules: {upset_prestige: 1, upset_lead: 2}, do: raid}
  - win
  - each:
      - - &back {blue: {raids: [{target: red, asset: command, units: {car-1: d-1}}]}}
        - {do: win, state: {blue/prestige: 1}}
      - - {red: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}]}}
        - {report: {buildings: [destroyed, destroyed]}, state: {red/prestige: 2}}
        - *back
        - {do: win, state: {blue/prestige: 2}, events: [prestige: {why: raid}, prestige: {why: upset}]}

RW-67 a veteran stands in for one who was hurt before the duel:
  - rules: {call_out_raids: 0, stand_ins: yes}
    do: guarded raid
    red: {call_outs: [{by: d-3, target: blue/d-1}]}
  - do: fail
    report: {characters: {blue/d-1: {wounds: 1}}}
    events: [stood-in: {why: hurt, stand_in: d-2}, call-out-stands: {}]
    never: [call-out-void]
  - {blue: {answers: {d-2: no}}, state: {blue/prestige: -1}}
RW-67 nobody stands in for the challenger:
  - {rules: {call_out_raids: 0, stand_ins: yes}, do: raid, red: {call_outs: [{by: d-1, target: blue/d-1}]}}
  - {do: fail, report: {characters: {red/d-1: dead}}, events: [call-out-void: {why: absent}], never: [stood-in]}

RW-68 allies cannot raid or call out each other:
  - &teams {players: {red: {side: north}, blue: {side: south}, green: {side: north}}, rules: {teams: yes, weeks: 1, call_out_raids: 0}, found: {}}
  - each:
      - {red: {raids: [{target: green, asset: command, units: {car-1: d-1}}]}, error: RW-68 green is your ally}
      - {red: {call_outs: [{by: d-1, target: green/d-1}]}, error: RW-68 belongs to an ally}
RW-68 allies win together:
  - *teams
  - raid
  - win
  - {until: over, events: [game-ended: {winners: [red, green]}]}
RW-68 a team's prestige is the sum of its members':
  - *teams
  - {do: raid, green: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}]}}
  - {raid-red-blue-command: {buildings: [destroyed]}, raid-green-blue-repair: {buildings: [destroyed, destroyed]}}
  - *back
  - {do: win, events: [game-ended: {winners: [red, green]}]}
RW-68 the last team left wins at once, with an ally who is out:
  - *teams
  - {blue: {surrender: yes}, green: {surrender: yes}, events: [game-ended: {winners: [red, green]}]}
RW-68 sides and teams need each other:
  - rules: {weeks: 1}
  - each:
      - {players: {red: {side: north}, blue: {}}, warning: RW-68 sides mean nothing}
      - {rules: {teams: yes}, warning: RW-68 no player has a 'side'}
      - {players: {red: {side: north}, blue: {side: north}}, rules: {teams: yes}, error: RW-68 a war needs two}
RW-66 a leader who beats off a raid scores as anyone does:
  - {rules: {upset_prestige: 1, upset_lead: 1, defence_prestige: 1}, do: raid}
  - win
  - {<<: *back, red: {defend: {command: {units: {nest: g-1}}}}, rolls: {detect-blue-red-command: 12}}
  - {do: fail, state: {red/prestige: 2, blue/prestige: 0}}
