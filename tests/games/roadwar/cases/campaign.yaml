RW-1 a campaign needs two players:
  - {players: [red], error: RW-1 two or more}
RW-1 kind is only colour, and nobody raids himself:
  - found: {red: {kind: police}}
    state: {red/kind: police, red/cash: 412000, blue/cash: 412000}
  - {red: {raids: [{target: red, asset: command, units: {car-1: d-1}}]}, error: RW-19 that is you}

RW-2 six weeks by default, and a tie is shared:
  - {until: w06p2, state: {winners: []}}
  - {red: {pass: yes}, window: over, state: {winners: [red, blue]}}
RW-2 the most prestige wins, and it can be negative:
  - {rules: {weeks: 1}, do: raid}
  - each:
      - {do: win, until: over, state: {winners: [red]}}
      - {do: fail, report: {shots_at_objective: 0}, until: over, state: {winners: [blue], red/prestige: -1}}
RW-2 an organization that is out cannot win:
  - {players: [red, blue, green], rules: {weeks: 1}, do: raid}
  - win
  - {red: {surrender: yes}, state: {red/prestige: 1, winners: [blue, green]}}
RW-2 the last one left wins at once:
  - found: {}
  - each:
      - {red: {surrender: yes}, window: over, state: {winners: [blue]}}
      - {red: {surrender: yes}, blue: {surrender: yes}, window: over, state: {winners: []}}
RW-2 the campaign can be lengthened in its last period:
  - {rules: {weeks: 1}, until: w01p2}
  - {rules: {weeks: 2}, red: {pass: yes}, window: w02p1 orders}

RW-3 out only when all five assets are at 0:
  - rules: {min_starting_asset: 0}
  - each:
      - - found: {blue: {assets: {command: 1, intelligence: 0, repair: 0, supply: 0, personnel: 0}}}
        - raid
        - {do: win, state: {blue/out: true, winners: [red]}, events: [organization-out: {why: ruined}]}
      - - found: {blue: {assets: {command: 1, intelligence: 0, repair: 0, supply: 0, personnel: 1}}}
        - raid
        - {do: win, state: {blue/out: false}}
RW-3 surrender waits for the period's end, and frees its prisoners:
  - players: [red, blue, green]
  - captured
  - red: {raids: [{target: blue, asset: command, units: {car-2: d-2}}]}
    blue: {surrender: yes}
    state: {blue/out: false, red/characters/d-1/status: captured}
  - {do: win, state: {blue/out: true, red/characters/d-1/status: free}, owed: [red, green], cash: {blue: 0}}
  - {red: {raids: [{target: blue, asset: repair, units: {car-2: d-2}}]}, error: RW-3 out of the game}

RW-4 what is not spent becomes cash:
  - found: {blue: {assets: {supply: 2}, characters: {x: {skills: {pilot: 0}, gear: [ldr]}}}}
    state: {red/cash: 412000, blue/cash: 363400}  # less 5 OP, 1 OP and $600
RW-4 100 points and no more:
  - rules: {}
  - each:  # 17 levels are 85 OP, the usual people 12, and a level 2 skill 3
      - found: {red: {assets: {command: 13}, characters: {x: {skills: {pilot: 2}}}, units: null}}
        state: {red/cash: 0}
      - found: {red: {assets: {command: 13}, characters: {x: {skills: {pilot: 3}}}, units: null}}
        error: RW-4 come to 101 OP
RW-4 units cannot cost more than the cash:
  - rules: {}
  - each:
      - {catalog: {designs: {junker: {cost: 412000}}}, found: {red: {units: {x: junker}}}, state: {red/cash: 0}}
      - {catalog: {designs: {junker: {cost: 412001}}}, found: {red: {units: {x: junker}}}, error: RW-4 spend $1 less}
RW-4 house rules:
  - rules: {founding_points: 50, op_per_asset_level: 2, skill_points_per_op: 50, cash_per_op: 2000}
    state: {red/cash: 19200}  # (50 - 12 - 2.4) x 2,000 - 52,000

RW-5 skills of new characters:
  - rules: {}
  - each:
      - {found: {red: {characters: {x: {name: Nobody}}}}, error: RW-5 needs a skill}
      - {found: {red: {characters: {x: {skills: {driver: 4}}}}}, error: RW-5 at most driver 3}
      - {found: {red: {characters: {x: {skills: {medic: 0}}}}}, error: RW-5 medic}
      - {found: {red: {characters: {x: {skills: {driver: 3}}}}}, state: {red/cash: 380000}}  # 4 OP
      - found: {red: {characters: {x: {skills: {driver: 0, cyclist: 0, trucker: 0, pilot: 0, rider: 0, gunner: 0, handgunner: 1}}}}}
        state: {red/cash: 348000}  # 6 x 10 + 20 points are 8 OP
      - rules: {skills: [medic], max_starting_skill: 4}
        found: {red: {characters: {x: {skills: {medic: 4}}}}}
        state: {red/characters/x/skills: {medic: 4}, red/cash: 372000}  # 5 OP

RW-6 every asset must be bought:
  - rules: {}
  - each:
      - {found: {red: {assets: {repair: 0}}}, error: "RW-6 'repair: 1'"}
      - {found: {red: {assets: {personnel: null}}}, error: "RW-6 'personnel: 1'"}
