RW-41 the price of a static:
  - rules: {}
  - each:
      - catalog: {designs: {nest: {cost: null, armor: 20}}}
        state: {red/units/nest/cost: 6400}  # the rulebook's example
      - catalog: {designs: {tower: {cost: null}}}
        state: {red/units/tower-1/cost: 4300}  # 1,500 + 1,000 power + 100 link + 200 armor + 1,500 gun
      - {catalog: {designs: {nest: {armor: 21}}}, error: RW-41 at most 20 armor}
      - {catalog: {designs: {tower: {weapons: {gun: autocannon}}}}, error: RW-41 need 3 spaces}
RW-41 a static's armor is $20 a point, up to 20:
  - {rules: {armor_cost: 99}, found: {}}
  - each:
      - {red: {refit: {nest: {armor: 20}}}, cash: {red: -400}}
      - {red: {refit: {nest: {armor: 21}}}, error: RW-14 can carry 20}
RW-41 a turret's gunner dies with his building, and a roof's static falls with it:
  - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1}}]}
    blue: {defend: {repair: {units: {tower-1: g-1, tower-2: g-2, nest: g-3}, gunners_in: {tower-2: 2}, roofs: {nest: 2}}}}
  - each:
      - do: fail
        report: {buildings: [destroyed, standing]}
        state: {blue/characters: {g-1: {status: dead}, g-2: {status: free}, g-3: {status: free}}, blue/units: {tower-1: {status: ok}, nest: {status: ok}}}
      - do: fail
        rolls: {burn-red-blue-repair-2: 3}
        report: {buildings: [standing, burning]}
        state: {blue/characters: {g-1: {status: free}, g-2: {status: dead}}, blue/units: {tower-2: {status: ok}, nest: {status: destroyed}}}
      - {do: fail, report: {buildings: [standing, standing], units: {blue/nest: withdrew}}, error: RW-41 a static ends}
RW-41 only buildings that are there:
  - {red: {defend: {command: {units: {nest: g-1}, roofs: {nest: 2}}}}, error: RW-41 has 1 building}

RW-42 who holds a raid's field:
  - do: big raid
    blue: {defend: {command: {units: {car-1: d-1}, pedestrians: [g-1]}}}
  - each:
      - do: win
        report: {units: &losses {red/car-1: immobile, blue/car-1: {status: abandoned, damage: {armor-top: 4}}}, characters: &down {blue/g-1: {wounds: 2}}}
        state: {red/units: {car-1: {status: immobile}, blue-car-1: {status: ok, damage: {armor-top: 4}}}, blue/units/car-1: null}
      - do: fail
        report: {units: *losses, characters: *down}
        state: &to-blue {blue/units: {car-1: {status: ok}, red-car-1: {status: immobile}}, red/units/car-1: null}
      - {do: win, report: {units: *losses, characters: {blue/g-1: {wounds: 1}}}, state: *to-blue}
      - {do: win, report: {units: {red/car-1: immobile, blue/car-1: withdrew}, characters: *down}, state: *to-blue}
      - {do: win, report: {units: {<<: *losses, red/car-2: destroyed}, characters: *down}, state: *to-blue}
RW-42 who holds a patrol battle's field:
  - intercepted raid
  - each:
      - [report: {units: {red/car-1: immobile}}, {do: win, state: *to-blue}]
      - - report: {units: {red/car-1: immobile, blue/car-1: withdrew}}
        - {do: fail, state: {red/units/car-1/status: immobile, red/characters/d-1/status: free}}
      - {report: {units: {<<: *losses, red/car-2: withdrew}}, state: *to-blue}
RW-42 a unit whose crew are all dead or unconscious is abandoned:
  - red: {raids: [{target: blue, asset: command, units: {car-1: [d-1, g-1]}}]}
  - each:
      - {do: fail, report: {characters: {red/d-1: dead, red/g-1: {wounds: 1}}}, state: {red/units/car-1/status: ok}}
      - {do: fail, report: {characters: &out {red/d-1: dead, red/g-1: {wounds: 2}}}, state: {blue/units/red-car-1/status: ok}}
      - {do: fail, report: {characters: *out, units: {red/car-1: withdrew}}, state: {blue/units/red-car-1/status: ok}}
RW-42 with Repair 0 the salvage is lost, one's own included:
  - {rules: {min_starting_asset: 0}, found: {blue: {assets: {repair: 0}}}, do: guarded raid}
  - {do: fail, report: {units: *losses}, state: {red/units/car-1: null, blue/units/car-1: null, blue/units/red-car-1: null}}
RW-42 a wreck never serves again, but can be stripped:
  - {do: raid, blue: {defend: {command: {units: {nest: g-1}}}}}
  - {do: fail, report: {units: {blue/nest: {status: destroyed, fired: {gun: 5}}}}}
  - each:
      - {blue: {repair: [nest]}, error: RW-42 is a wreck}
      - {blue: {strip: {nest: [gun]}}, state: {blue/stores: [{type: machine-gun, shots: 15}]}, events: [job-done: {hours: 1}]}
RW-42 the equipment of the dead is salvage:
  - {found: {red: {characters: {d: {gear: [ldr]}}}}, do: raid}
  - {do: fail, report: {characters: {red/d-1: dead}}, state: {blue/stores: [type: ldr], red/characters/d-1/gear: []}}
RW-42 a later raider loots what an earlier one left:
  - players: [red, blue, green]
    found: {red: {assets: {command: 3}}}
    do: raid
    green: {raids: [{target: blue, asset: command, units: {car-1: d-1}}]}
  - {do: fail, report: {units: {red/car-1: immobile}}}
  - {do: win, state: {green/units/red-car-1/status: immobile, red/characters/d-1/held_by: blue}}

RW-43 who is taken:
  - guarded raid
  - each:
      - do: fail
        report: {units: *losses}
        state: {red/characters: {d-1: {status: captured, held_by: blue}, d-2: {status: free}}, blue/characters/d-1/status: free}
      - {do: fail, report: {units: *losses, characters: {red/d-1: escaped}}, state: {red/characters/d-1/status: free}}
      - do: fail
        report: {units: *losses, characters: {red/d-1: dead, blue/d-1: dead}}
        state: {red/characters/d-1/status: dead, blue/characters/d-1/status: dead}
      - {do: win, report: {units: *losses}, never: [captured]}
      - {do: win, report: {characters: {blue/d-1: captured}}, error: RW-43 only raiders}
RW-43 keep, kill or release:
  - captured
  - each:
      - {until: w02p2, state: {red/characters/d-1/status: captured}}
      - {blue: {prisoners: {red/d-1: kill}}, state: {red/characters/d-1/status: dead}, never: [prestige]}
      - {blue: {prisoners: {red/d-1: release}}, state: {red/characters/d-1/status: free}, never: [prestige]}
      - {blue: {prisoners: {red/d-2: kill}}, error: RW-43 you hold no prisoner}
      - {red: {scouts: {units: {car-2: d-1}}}, error: RW-43 is a prisoner}
      - {red: {pay_ransom: [d-1]}, blue: {prisoners: {red/d-1: {ransom: 3000}}}, error: RW-43 has set no price}
RW-43 a price can be written plainly:
  - captured
  - each:
      - {blue: {prisoners: {red/d-1: ransom 3000}}, state: {red/characters/d-1/ransom: 3000}}
      - {blue: {prisoners: {red/d-1: 2000}}, state: {red/characters/d-1/ransom: 2000}}
      - {blue: {prisoners: {red/d-1: "Ransom $2,500"}}, state: {red/characters/d-1/ransom: 2500}}
      - {blue: {prisoners: {red/d-1: sell}}, error: "red/d-1: write keep, kill, release or a price"}
RW-43 a price stands, and is paid before a change:
  - captured
  - {blue: {prisoners: {red/d-1: {ransom: 3000}}}, until: w02p2, state: {red/characters/d-1/ransom: 3000}}
  - each:  # each side also earns $8,000 once the period ends
      - red: {pay_ransom: [d-1], raids: [{target: blue, asset: command, units: {car-2: d-1}}]}
        blue: {prisoners: {red/d-1: kill}}
        warning: RW-43 goes home first
        cash: {red: -3000, blue: 3000}
        state: {red/characters/d-1/status: free}
      - {red: {pay_ransom: [d-1]}, blue: {prisoners: {red/d-1: {ransom: 9000}}}, cash: {red: 5000, blue: 11000}}
      - [blue: {prisoners: {red/d-1: keep}}, {red: {pay_ransom: [d-1]}, error: RW-43 has set no price}]
      - [blue: {prisoners: {red/d-1: {ransom: 500000}}}, {red: {pay_ransom: [d-1]}, error: RW-12 no debt}]

RW-44 two points for success, one for use, and driving is taken as used:
  - red: {raids: [{target: blue, asset: command, units: {car-1: [d-1, g-1], car-2: [d-2, g-2]}}]}
  - do: fail
    report: {units: {red/car-2: {fired: {gun: 3}}}, characters: {red/d-1: {skills: {driver: success}}, red/g-1: {skills: {gunner: used}}}}
    state:
      red/characters: {d-1: {skill_points: {driver: 2}}, g-1: {skill_points: {gunner: 1, driver: null}}, d-2: {skill_points: {driver: 1, gunner: null}}, g-2: {skill_points: {}}}
RW-44 a patrol battle and its raid are one mission:
  - intercepted raid
  - report: {characters: {red/d-1: {skills: {gunner: success}}}}
  - {do: fail, report: {characters: {red/d-1: {skills: {gunner: used}}}}, state: {red/characters/d-1/skill_points: {gunner: 2, driver: 1}}}
RW-44 levels cost 10 up to 3, 20 up to 6 and 30 up to 9:
  - rules: {}
  - each:
      - - {rules: {success_points: 9}, do: raid}
        - &shoots {do: fail, report: {characters: {red/d-1: {skills: {gunner: success, handgunner: success}}}}}
        - state: {red/characters/d-1/skills: {gunner: 0, handgunner: null}}
      - [{rules: {success_points: 10}, do: raid}, {<<: *shoots, state: {red/characters/d-1/skills: {gunner: 1, handgunner: 0}}}]
      - [{rules: {success_points: 49}, do: raid}, {<<: *shoots, state: {red/characters/d-1: {skills: {gunner: 3}, skill_points: {gunner: 19}}}}]
      - [{rules: {success_points: 119}, do: raid}, {<<: *shoots, state: {red/characters/d-1: {skills: {gunner: 6}, skill_points: {gunner: 29}}}}]
      - [{rules: {success_points: 250}, do: raid}, {<<: *shoots, state: {red/characters/d-1: {skills: {gunner: 9}, skill_points: {gunner: 70}}}}]

RW-45 three hit points, of which a mission needs two:
  - {found: {red: {characters: {d: {gear: [body-armor]}}}}, do: raid}
  - each:
      - [{do: fail, report: {characters: {red/d-1: {wounds: 1, body_armor: 3}}}}, {do: raid, owed: [raid-red-blue-command]}]
      - - {do: fail, report: {characters: {red/d-1: {wounds: 2, fate: escaped}}}}
        - {red: {scouts: {units: {car-2: d-1}}}, error: RW-45 has 1 hit point}
      - {do: fail, report: {characters: {red/d-1: {wounds: 3}}}, state: {red/characters/d-1: {status: dead, hp: 0}}}
      - {do: fail, report: {characters: {red/d-1: {body_armor: 4}}}, error: had 3 DP of body armor}
RW-45 healing:
  - {rules: {weeks: 8}}
  - {do: wounded, until: w02p1}  # week 1 had a mission, so does not count
  - each:
      - [{until: w05p2, state: &hurt {red/characters/d-1/hp: 2}}, {until: w06p1, state: &well {red/characters/d-1/hp: 3}}]
      - - {red: {hospital: [d-1]}, cash: {red: -1600}}
        - {until: w03p1, state: *hurt}
        - each:
            - [{red: {hospital: [d-1]}, state: *hurt}, {until: w04p1, state: *well}]
            - [{until: w04p2, state: *hurt}, {until: w05p1, state: *well}]
            - - red: {scouts: {units: {car-1: d-1}}}  # a week lost, and the progress kept
              - {until: w05p2, state: *hurt}
              - {until: w06p1, state: *well}
RW-45 progress goes on to the next hit point, but is not saved for a new wound:
  - {rules: {weeks: 8}, do: big raid}
  - do: fail
    report: {characters: {red/d-1: {wounds: 1}, red/d-2: {wounds: 2, fate: escaped}}}
    until: w05p1
  - red: {hospital: [d-1, d-2]}  # 3/4 at home and 1/2 here are a hit point and a quarter
    until: w06p1
    events: [rested: {character: d-1, healed: 1, progress: 0}]
    state: {red/characters/d-2/hp: 2}
  - {red: {hospital: [d-2]}, until: w07p1, state: {red/characters/d-2/hp: 2}}
  - {until: w08p1, state: {red/characters/d-2/hp: 3}}
RW-45 hospital takes the whole week:
  - wounded
  - each:
      - {red: {hospital: [d-1]}, error: RW-45 first period}
      - - until: w02p1
        - each:
            - {red: {hospital: [d-2]}, error: RW-45 is not hurt}
            - {do: raid, red: {hospital: [d-1]}, error: RW-45 in hospital}
            - [red: {hospital: [d-1]}, {do: raid, error: RW-45 in hospital}]
RW-45 house rules:
  - rules: {hospital_weeks: 1, hospital_cost: 100}
  - {do: wounded, until: w02p1}
  - {red: {hospital: [d-1]}, until: w03p1, state: *well, cash: {red: 7900}}

RW-46 aircraft are off by default:
  - {catalog: {designs: {chopper: {class: aircraft, cost: 1000}}}, found: {red: {units: {x: chopper}}}, error: RW-46 no aircraft}
RW-46 a convoy may swap its rockets, after seeing aircraft:
  - watchers
  - each:
      - {red: &by-air {raids: [{target: blue, asset: supply, units: {chopper: m-1}}]}, draft: [two anti-aircraft missiles], cash: {blue: 0}}
      - {red: *by-air, blue: {defend: {supply: {anti_aircraft: no}}}, draft: [two medium rockets]}
      - {do: convoy raid, draft: [two medium rockets]}
      - [{rules: {aircraft: no}, until: w01p2}, {red: *by-air, error: RW-46 does not allow}]

RW-42 a captured unit gets a name that reads well:
  - {do: captured, state: {blue/units/red-car-1/name: Captured Car 1}}
