RW-13 each job's hours and parts:
  - battered
  - red: {repair: [car-1], reload: [car-1]}
    events:
      - job-done: {part: tires, hours: 0, cash: -400}
      - job-done: {part: gun, hours: 2, cash: -67}  # two thirds of 10% of 1,000, rounded up
      - job-done: {part: armor-front, hours: 2, cash: -100}
      - job-done: {job: reload, hours: 0, cash: -100}
    state: {red/units/car-1: {damage: {}, weapons: {gun: {damage: 0, shots: 20}}}}
RW-13 ten hours a level, and unused hours are lost:
  - found: {blue: {assets: {repair: 2}}}
  - {until: w01p2}
  - guarded raid
  - do: fail
    report:
      units:
        red/car-1: &all-round {damage: {armor-front: 1, armor-back: 1, armor-left: 1, armor-right: 1, armor-top: 1, armor-under: 1, tires: 1}}
        blue/car-1: *all-round
  - red: {repair: [car-1]}
    blue: {repair: [car-1]}
    warning: RW-13 it takes 2 hours, and the shop has 0 left
    cash: {red: -300, blue: -320}  # a tire, and five or six facings
RW-13 later jobs go on after one is skipped:
  - rules: {shop_hours: 2}
  - raid
  - {do: fail, report: {characters: {red/d-1: {kills: 1}}, units: {red/car-1: {damage: {gun: 1, armor-top: 1}}}}}
  - each:
      - red: {repair: [{unit: car-1, parts: [armor-top]}, car-1]}
        warning: RW-13 mend gun
        state: {red/units/car-1: {damage: {}, weapons: {gun: {damage: 1}}}}
      - red: {strip: {car-2: [gun]}, refit: {car-3: {add: [radar]}, car-4: {rear: smokescreen}}}
        warning: RW-13 it takes 2 hours, and the shop has 1 left
        state: {red/units/car-3/equipment: [], red/units/car-4/weapons/rear/type: smokescreen}
RW-13 a job that lacks cash is skipped:
  - catalog: {designs: {junker: {cost: 411900}}}
    found: {red: {units: {x: junker}}}
  - battered
  - each:
      - red: {repair: [{unit: car-1, parts: [tires, armor-front]}]}
        warning: RW-12 it costs $400, and $100 is left
        state: {red/units/car-1/damage: {tires: 2, armor-front: null}}
      - red: {reload: [car-1], defend: {command: {dropped: 1}}}
        warning: RW-12 it costs $100, and $99 is left
RW-13 hard and very hard jobs:
  - catalog: {designs: {car: {weapons: {beam: laser}}}}
  - guarded raid
  - each:
      - - {do: fail, report: {units: {blue/car-1: {status: immobile, damage: {beam: 1, gun: 2}}}}}
        - blue: {repair: [car-1]}
          state: {blue/units/car-1/status: ok}
          events:
            - job-done: {part: drivetrain, hours: 3, cash: -1000}
            - job-done: {part: gun, hours: 2, cash: -200}  # 2/3 x 30% x 1,000
            - job-done: {part: beam, hours: 3, cash: -534}  # 2/3 x 10% x 8,000
      - - {do: fail, report: {units: {blue/car-1: {damage: {beam: 2, gun: 3}}}}}
        - blue: {jury_rig: {car-1: [gun, beam]}}
          events: [job-done: {hours: 3, cash: 0}, job-done: {hours: 4, cash: 0}]
          state: {blue/units/car-1/weapons: {gun: {damage: 2}, beam: {damage: 1}}}
        - each:
            - {blue: {repair: [car-1]}, warning: RW-13 nothing that can be mended}
            - {blue: {strip: {car-1: [beam]}, sell: [laser]}, cash: {blue: 0}, state: {blue/stores: []}}
RW-13 house rules and a design's own prices:
  - {rules: {medium_hours: 5, tire_cost: 50}, catalog: {designs: {car: {armor_cost: 30}}, weapons: {machine-gun: {cost: 3000, dp: 3, shots: 20}}}}
  - battered
  - red: {repair: [car-1]}
    events: [job-done: {cash: -100}, job-done: {hours: 5, cash: -200}, job-done: {hours: 5, cash: -150}]

RW-14 replacing is two jobs, and costs only the new part:
  - found: {}
  - each:
      - red: {refit: {car-1: {gun: laser}}}
        events: [job-done: {hours: 2, cash: -8000}]
        state: {red/stores: [{type: machine-gun, shots: 20}], red/units/car-1/cost: 16500}
      - red: {refit: {car-1: {gun: laser}, car-2: {rear: machine-gun}}}
        cash: {red: -8000}
        state: {red/stores: [], red/units/car-2/weapons/rear/shots: 20}
      - {red: {refit: {car-1: {add: [radar]}}}, events: [job-done: {hours: 2, cash: -2500}]}
      - {red: {refit: {car-1: {armor-front: 20}}}, events: [job-done: {hours: 4, cash: -400}]}
RW-14 new weapons and armor must fit:
  - found: {}
  - each:  # 1 space freed and 1 spare; 60 armor and 10 spare
      - {red: {refit: {car-1: {gun: autocannon}}}, error: RW-14 needs 3 spaces}
      - {red: {refit: {car-1: {rear: laser}}}, error: RW-14 needs 2 spaces}
      - {red: {refit: {car-1: {rear: laser, remove: [gun]}}}, state: {red/units/car-1/weapons: {gun: null, rear: {type: laser}}}}
      - {red: {refit: {car-1: {armor-front: 21}}}, error: RW-14 71 armor}
      - {red: {refit: {car-1: {armor-front: 25, armor-top: 5}}}, cash: {red: -600}}
RW-14 a weapon at 0 DP must be replaced:
  - raid
  - {do: fail, report: {units: {red/car-1: {damage: {gun: 3}, fired: {gun: 1}}}}}
  - each:
      - {red: {reload: [car-1, car-2]}, warning: [RW-13 car-1 has nothing to reload, RW-13 car-2 has nothing to reload], never: [job-done]}
      - {red: {repair: [car-1]}, events: [job-done: {job: replace, hours: 2, cash: -1500}], state: {red/stores: []}}
      - {red: {strip: {car-2: [gun]}, repair: [car-1]}, events: [job-done: {job: replace, cash: 0}]}
      - - red: {jury_rig: {car-1: [gun]}}
        - raid
        - {do: fail, report: {units: {red/car-1: {damage: {gun: 1}}}}}
        - {red: {repair: [car-1]}, state: {red/units/car-1/weapons/gun: {damage: 0, jury_rigged: false}}}
      - - {catalog: {weapons: {machine-gun: {cost: 1000, dp: 3, for_sale: no}}}, until: w02p1}
        - {red: {repair: [car-1]}, warning: RW-12 not for sale, cash: {red: 0}}
RW-14 rockets and hand weapons are reloaded:
  - catalog: {designs: {car: {weapons: {rocket: heavy-rocket}}}}
    found: {red: {characters: {d: {gear: [bazooka]}}}}
  - raid
  - do: fail
    report: {units: {red/car-1: {left: {shots: {rocket: 0}}}}, characters: {red/d-1: {fired: {bazooka: 3}}}}
  - {red: {reload: [car-1, d-1]}, events: [job-done: {cash: -200}, gear-changed: {cash: -150, gear: [shots: 4]}]}

RW-15 a unit that is worked on takes no mission, unless the work was trivial:
  - battered
  - each:
      - {do: raid, red: {repair: [car-1]}, error: RW-15 car-1 is worked on}
      - {do: raid, red: {repair: [{unit: car-1, parts: [tires]}], reload: [car-1]}, cash: {red: -500}}
      - {red: {refit: {tower-1: {gun: laser}}, defend: {command: {units: {tower-1: g-1}}}}, error: RW-15 tower-1}
      - [red: {repair: [car-1]}, {do: raid, owed: [raid-red-blue-command]}]
RW-15 at full pace, downtime lasts from admin to orders:
  - {rules: {pace: full}, red: {refit: {car-1: {add: [ldr]}}}}
  - {do: raid, error: RW-15 car-1}
RW-15 a vehicle that only lost tires runs again at once:
  - guarded raid
  - {do: fail, report: {units: {blue/car-1: {status: immobile, damage: {tires: 2}}}}}
  - blue: {repair: [car-1], raids: [{target: red, asset: command, units: {car-1: d-1}}]}
    cash: {blue: -400}

RW-16 Repair 0 allows only trivial jobs and new vehicles:
  - no repair
  - battered
  - each:
      - {red: {repair: [{unit: car-1, parts: [gun]}]}, error: RW-16 at Repair 0}
      - {red: {refit: {car-1: {gun: laser}}}, error: RW-16 at Repair 0}
      - {red: {strip: {car-1: [gun]}}, error: RW-16 at Repair 0}
      - red: {repair: [car-1], reload: [car-1]}
        warning: [RW-16 mend gun, RW-16 patch armor-front]
        events: [job-done: {part: tires}, job-done: {job: reload}]
      - [until: w02p1, {red: {buy: {x: car}}, cash: {red: -10000}}]
      - [until: w02p1, {red: {raise: [repair], repair: [car-1]}, cash: {red: -40567}}]
RW-14 a character who shares an id with a unit can reload:
  - found: {red: {characters: {nest: {skills: {gunner: 0}, gear: [heavy-pistol]}}}}
  - red: {raids: [{target: blue, asset: command, units: {car-1: [d-1, nest]}}]}
  - {do: fail, report: {characters: {red/nest: {fired: {heavy-pistol: 2}}}}}
  - {red: {reload: [nest]}, events: [gear-changed: {character: nest, how: reloaded}]}
