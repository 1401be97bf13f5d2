RW-27 standing orders:
  - players: [red, blue, green]
    rolls: {detect-red-blue-command: 12, detect-red-blue-repair: 12, detect-green-blue-supply: 12}
  - each:  # the raid on Repair costs $20,000, and the others $10,000 each
      - &three
        red: {raids: [{target: blue, asset: command, units: {car-1: d-1}}, {target: blue, asset: repair, units: {car-2: d-2, car-3: d-3}}]}
        green: {raids: [{target: blue, asset: supply, units: {car-1: d-1}}]}
        blue: {patrols: [units: {car-1: d-1}]}
        owed: [patrol-red-blue-repair]
      - <<: *three
        blue: {patrols: [{units: {car-1: d-1}, prefer: [personnel, command, repair]}]}
        owed: [patrol-red-blue-command]
      - <<: *three
        blue: {patrols: [{units: {car-1: d-1}, prefer: [green]}]}
        owed: [patrol-green-blue-supply]
      - <<: *three
        blue: {patrols: [{units: {car-1: d-1}, max_vehicles: 2}]}
      - <<: *three  # a tie goes by battle id
        blue: {patrols: [{units: {car-1: d-1}, prefer: [repair], max_vehicles: 1}]}
        owed: [patrol-green-blue-supply]
      - <<: *three
        blue: {patrols: [{units: {car-1: d-1}, prefer: [command]}, {units: {car-2: d-2}, prefer: [command]}]}
        events: [intercepted: {patrol: 1, asset: command}, intercepted: {patrol: 2, asset: repair}]
        owed: [patrol-red-blue-command, patrol-red-blue-repair]
RW-27 one patrol to a raid:
  - do: intercepted raid
    blue: {patrols: [units: {car-1: d-1}, units: {car-2: d-2}]}
    events: [battle-set: {battle: {defender: {units: {car-1: [d-1], car-2: null}}}}]
    owed: [patrol-red-blue-command]
RW-27 at full pace the defender chooses:
  - {rules: {pace: full}, until: w01p1 orders}
  - do: intercepted raid
    blue: {patrols: [units: {car-1: d-1}, units: {car-2: d-2}]}
    window: w01p1 intercepts
    owed: [blue]
  - each:
      - {blue: {intercepts: {2: red/command}}, events: [intercepted: {patrol: 2}]}
      - {blue: {intercepts: {1: none, 2: none}}, owed: [raid-red-blue-command]}
      - {blue: miss, events: [intercepted: {patrol: 1}]}
      - {blue: {intercepts: {1: red/repair}}, error: RW-27 red/repair}
      - {blue: {intercepts: {3: red/command}}, error: RW-27 patrol}
      - {blue: {intercepts: {1: red/command, 2: red/command}}, error: RW-27 one to a raid}

RW-28 the set-up:
  - do: intercepted raid
    draft: [The patrol picks the map, 'raiders start 2" to 4" from one edge at 30 mph or more', 'patrol starts 4" to 6"']
RW-28 house rules change the set-up:
  - {rules: {raiders_speed: 45, patrol_start_to: 9}, do: intercepted raid, draft: [at 45 mph, '4" to 9"']}

RW-29 raiders go on with their damage, or go home:
  - intercepted raid
  - report: {units: {red/car-1: {damage: {armor-front: 4}, fired: {gun: 15}}, red/car-2: withdrew}}
    events: [battle-set: {battle: {kind: raid, attacker: {units: {car-1: [d-1], car-2: null}}}}]
    draft: ["armor-front: 6", "shots: {gun: 5}"]
  - each:
      - {do: win, report: {units: {red/car-1: {fired: {gun: 6}}}}, error: had only 5}
      - {do: win, report: {halted: yes}, error: RW-32 no place}
      - do: win
        report: {units: {red/car-1: {left: {armor-front: 1, shots: {gun: 0}}}}}
        state: {red/units/car-1: {damage: {armor-front: 9}, weapons: {gun: {shots: 0}}}, red/units/car-2/status: ok}
