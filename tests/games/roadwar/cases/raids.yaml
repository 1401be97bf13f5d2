RW-30 the highest Command chooses its place:
  - {players: [red, blue, green], found: {green: {assets: {command: 3}}}}
  - each:
      - {do: raid, green: {raids: [&same {target: blue, asset: command, units: {car-1: d-1}}]}, owed: [raid-green-blue-command]}
      - {do: raid, green: {raids: [{<<: *same, attack: last}]}, owed: [raid-red-blue-command]}
      - red: {raids: [{<<: *same, attack: last}]}
        green: {raids: [{<<: *same, attack: last}]}
        owed: [raid-red-blue-command]
RW-30 defenders carry everything over, and buildings start whole:
  - players: [red, blue, green]
    found: {red: {assets: {command: 3}}}
    do: raid
    green: {raids: [*same]}
    blue: {defend: {command: {units: {car-1: d-1, car-2: d-2, nest: g-1}, pedestrians: [g-2, g-3], dropped: 500}}}
  - do: win
    report:
      dropped_used: 200
      units: {blue/car-1: {damage: {armor-top: 3}, fired: {gun: 8}}, blue/car-2: immobile}
      characters: {blue/d-1: {wounds: 1}, blue/g-2: {wounds: 2}}
    events:
      - battle-set:
          battle: {buildings: [heavy], dropped: 300, defender: {units: {car-1: [d-1], car-2: null, nest: [g-1]}, pedestrians: [g-3]}}
    draft: ["armor-top: 7", "shots: {gun: 12}", 2 hit points]
  - each:
      - {do: win, state: {blue/assets/command: 0, red/prestige: 1, green/prestige: 1}}
      - {do: win, report: {dropped_used: 301}, error: RW-21 only $300}
RW-30 once the asset would stand at 0, later raids are void:
  - {players: [red, blue, green], found: {red: {assets: {command: 3}}, blue: {assets: {command: 1}}}, do: raid, green: {raids: [*same]}}
  - each:
      - {do: win, events: [raid-ended: {raider: green, result: void}], state: {green/prestige: 0, blue/assets/command: 0}}
      - {do: fail, owed: [raid-green-blue-command]}
RW-30 a defender that withdrew with its crew dead does not meet the next raid:
  - {players: [red, blue, green], found: {red: {assets: {command: 3}}}, do: guarded raid, green: {raids: [*same]}}
  - do: fail
    report: {units: {blue/car-1: withdrew}, characters: {blue/d-1: dead}}
    events: [battle-set: {battle: {defender: {units: {}}}}]
  - {do: fail, state: {blue/units/car-1/status: ok}}

RW-31 a raider with higher Intelligence picks the edge:
  - rules: {}
  - each:
      - {do: raid, found: {red: {assets: {intelligence: 2}}}, draft: [The raiders pick the edge]}
      - {do: raid, draft: [The defender picks the edge]}

RW-32 each asset's buildings:
  - found: {}
  - each:
      - {do: raid, events: [battle-set: {battle: {buildings: [heavy]}}], draft: ['within 6" of a building']}
      - red: {raids: [{<<: *same, asset: intelligence}]}
        events: [battle-set: {battle: {buildings: [medium, weak, weak]}}]
        draft: ['within 6" of a building', 'within 3" of each other']
      - red: {raids: [{<<: *same, asset: repair}]}
        events: [battle-set: {battle: {buildings: [medium, medium]}}]
        draft: ['within 6" of a building']
      - red: {raids: [{<<: *same, asset: personnel}]}
        events: [battle-set: {battle: {buildings: [weak, weak, weak]}}]
        draft: ['within 8" of a building']
RW-32 all of them must fall:
  - {rules: {command_buildings: [weak, heavy]}, do: raid}
  - each:
      - {do: fail, report: {buildings: [destroyed, standing]}, state: {blue/assets/command: 2, red/prestige: 0}}
      - {report: {buildings: [destroyed, destroyed]}, state: {blue/assets/command: 1}}
      - {do: win, error: RW-32 has 2 buildings}
      - {do: fail, report: {buildings: []}, error: RW-32 'buildings' is missing}
      - {report: {buildings: [destroyed, standing]}, error: RW-32 'shots_at_objective' is missing}

RW-33 the three kinds of building:
  - rules: {command_buildings: [weak, medium, heavy]}
    do: raid
    draft:
      - 'weak: DP 5/5, at least 2" × 2", two openings'
      - 'medium: DP 7/7, at least 2" × 3", one opening'
      - 'heavy: DP 10/10, at least 3" × 3", one opening'
RW-33 a burning building falls on 1 to 3, rolled once for each:
  - red: {raids: [{<<: *same, asset: repair}]}
  - each:
      - rolls: {burn-red-blue-repair-1: 1, burn-red-blue-repair-2: 3}
        report: &burning {buildings: [burning, burning], shots_at_objective: 5}
        state: {red/prestige: 1, blue/assets/repair: 0}
      - rolls: {burn-red-blue-repair-1: 3, burn-red-blue-repair-2: 4}
        report: *burning
        state: {red/prestige: 0, blue/assets/repair: 1}

RW-34 the convoy's set-up:
  - rules: {}
  - each:
      - do: convoy raid
        draft: [driver and gunner at skill 0, 'within 6" of the truck, all at 50 mph', 'at least 6" from every defender, at up to 80 mph, behind.']
      - {do: convoy raid, found: {red: {assets: {intelligence: 2}}}, draft: ["ahead, behind or both"]}
RW-34 the truck is free, and never salvage or prisoners:
  - convoy raid
  - {report: {halted: yes, breached: yes}, cash: {blue: 0}, never: [salvage-claimed, captured]}

RW-35 the four outcomes:
  - {found: {blue: {assets: {supply: 3}}}, do: convoy raid}
  - each:
      - - {report: {halted: yes, breached: no}, cash: {red: 8000, blue: 0}, state: {red/prestige: 1}}
        - {until: w02p1, cash: {blue: 16000}}
      - - {report: {halted: yes, breached: yes}, cash: {red: 0}, state: {red/prestige: 1}}
        - {until: w02p1, cash: {blue: 16000}}
      - - {report: &holed {halted: no, breached: yes, shots_at_objective: 5}, state: {red/prestige: 0, blue/assets/supply: 3}}
        - {until: w02p1, cash: {blue: 16000}}
      - - {report: {halted: no, breached: no, shots_at_objective: 5}, cash: {red: 0}, state: {red/prestige: 0}}
        - {until: w02p1, cash: {blue: 24000}}
      - {report: {halted: yes}, error: RW-35 'breached' is missing}
RW-35 lost income adds up, stops at $0, and is not carried further:
  - convoy raid
  - {report: *holed}
  - convoy raid
  - {report: *holed, events: [income-lost: {amount: 8000}], cash: {blue: 0}}
  - {until: w03p1, cash: {blue: 8000}}
RW-35 two breaches cost twice:
  - {rules: {convoy_lost_income: 3000}, do: convoy raid}
  - {report: *holed}
  - convoy raid
  - {report: *holed, cash: {blue: 2000}}

RW-36 success takes a level for good, and gives 1 prestige:
  - raid
  - {do: win, until: w02p2, state: {red/prestige: 1, blue/prestige: 0, blue/assets/command: 1}}
RW-36 house rules:
  - {rules: {raid_levels: 3, raid_prestige: 4}, do: raid}
  - {do: win, state: {red/prestige: 4, blue/assets/command: 0}}

RW-37 leaving with fewer than five shots fired:
  - big raid
  - each:
      - {do: fail, state: {red/prestige: 0}}
      - {do: fail, report: {shots_at_objective: 4}, state: {red/prestige: -1}}
      - {do: win, report: {shots_at_objective: 1}, state: {red/prestige: 1}}
      - {do: fail, report: {shots_at_objective: 0, units: {red/car-1: destroyed}}, state: {red/prestige: -1}}
      - {do: fail, report: {shots_at_objective: 0, units: {red/car-1: immobile, red/car-2: abandoned}}, state: {red/prestige: 0}}
RW-37 going home from a patrol:
  - intercepted raid
  - each:
      - {report: {units: {red/car-1: withdrew, red/car-2: withdrew}}, state: {red/prestige: -1}, window: w01p2 orders}
      - {report: {units: {red/car-1: withdrew, red/car-2: destroyed}}, state: {red/prestige: -1}}
      - {report: {units: {red/car-1: immobile, red/car-2: destroyed}}, state: {red/prestige: 0}, window: w01p2 orders}
      - - report: {units: {red/car-1: withdrew}}
        - each:
            - {do: fail, state: {red/prestige: 0}}
            - {do: fail, report: {shots_at_objective: 0}, state: {red/prestige: -1}}

RW-19 a vehicle that cannot fire draws a warning:
  - raid
  - {do: fail, report: {units: {red/car-1: {left: {shots: {gun: 0}}}}}}
  - each:
      - {do: raid, warning: RW-19 car-1 cannot fire}
      - {red: {patrols: [{units: {car-1: d-1}}]}, warning: RW-20 car-1 cannot fire}
      - {red: {defend: {command: {units: {car-1: d-1}}}}, warning: RW-21 car-1 cannot fire}
      - {red: {scouts: {units: {car-1: d-1}}}, warning: []}
      - {do: raid, red: {reload: [car-1]}, warning: []}
RW-19 a name from the reports is answered with its id:
  - found:
      red: {units: {flagship: {design: car, name: Old Faithful}}, characters: {ace: {name: Mad Molly, skills: {driver: 0}}}}
      blue: {name: Alice's Angels}
  - each:
      - {red: {reload: [Old Faithful]}, error: "RW-18 'flagship', the id of Old Faithful"}
      - {red: {scouts: {units: {car-1: Mad Molly}}}, error: "RW-18 'ace', the id of Mad Molly"}
      - {red: {raids: [{target: Alice's Angels, asset: command, units: {car-1: d-1}}]}, error: "RW-19 'blue', the id of"}
      - {red: {patrols: [{prefer: [Alices Angels], units: {car-1: d-1}}]}, error: "RW-27 'blue', the id of"}
      - - {red: {raids: [{target: blue, asset: command, units: {flagship: ace}}]}}
        - {do: fail, report: {units: {Old Faithful: ok}}, error: "'red/flagship', the id of"}
RW-48 a report takes the tabletop's words:
  - big raid
  - do: fail
    report: {units: {red/car-1: wrecked, red/car-2: {status: immobile, damage: {power plant: 4}}}}
    state: {blue/units: {red-car-1: {status: destroyed}, red-car-2: {damage: {drivetrain: 1}}}}
RW-34 the trailer can be changed without figures for driving it:
  - {rules: {battles: auto}, catalog: {designs: {junker: null, supply-trailer: {armor: 30}}}, do: convoy raid, events: [battle-fought: {by: program}]}
