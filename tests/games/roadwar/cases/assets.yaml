RW-7 one raid or patrol a level:
  - found: {}
  - each:
      - {do: raid, red: {patrols: [{units: {car-2: d-2}}]}, owed: [raid-red-blue-command]}
      - do: raid
        red: {patrols: &two [{units: {car-2: d-2}}, {units: {car-3: d-3}}]}
        error: RW-7 1 raid and 2 patrols need Command 3, and you have 2
RW-7 a house rule allows more:
  - {rules: {missions_per_command: 2}, do: raid, red: {patrols: *two}, owed: [raid-red-blue-command]}
RW-7 scouts, defence and call outs need no Command:
  - {rules: {min_starting_asset: 0, call_out_raids: 0}, found: {red: {assets: {command: 0}}}}
  - each:
      - {do: raid, error: RW-7 needs Command 1}
      - red:
          scouts: {units: {car-1: d-1}}
          defend: {repair: {units: {car-2: d-2}}}
          call_outs: [{by: d-3, target: blue/d-1}]
        events: [call-out-issued: {}, missions-served: {characters: [d-2, d-1]}]

RW-8 losses are booked at the period's end:
  - players: [red, blue, green]
    found: {blue: {assets: {intelligence: 2}}, green: {assets: {intelligence: 2, command: 1}}}
    red: {raids: [{target: blue, asset: intelligence, units: {car-1: d-1}}]}
    green: {raids: [{target: blue, asset: intelligence, units: {car-1: d-1}}]}
  - report: {buildings: [destroyed, destroyed, destroyed]}
    state: {blue/assets/intelligence: 2, red/prestige: 0}
    events: [battle-set: {battle: {picks_ground: blue}}]  # still 2 against 2
  - {report: {buildings: [standing, standing, standing], shots_at_objective: 5}, state: {blue/assets/intelligence: 1}}
RW-8 salvage goes by Repair as it stood:
  - red: {raids: [{target: blue, asset: repair, units: {car-1: d-1, car-2: d-2}}]}
    blue: {defend: {repair: {units: {car-1: d-1}}}}
  - report: {buildings: [destroyed, destroyed], units: {red/car-1: immobile}}
    state: {blue/assets/repair: 0, blue/units/red-car-1/status: immobile}

RW-9 Supply pays at the start of every week but the first:
  - {rules: {min_starting_asset: 0}, found: {red: {assets: {supply: 3}}, blue: {assets: {supply: 0}}}}
  - {until: w01p2, never: [income]}
  - {until: w02p1, cash: {red: 24000, blue: 0}}
  - {blue: {buy: {x: junker}}, cash: {red: 0, blue: -1000}}
  - {rules: {supply_income: 100}, until: w03p1, cash: {red: 300}}

RW-10 recruit points are saved, and buy new characters:
  - {found: {red: {assets: {personnel: 2}}}, until: w01p2, state: {red/recruit_points: 0}}
  - {until: w03p1, state: {red/recruit_points: 40, blue/recruit_points: 20}}
  - each:
      - {red: {recruit: {x: {skills: {driver: 3}}}}, state: {red/recruit_points: 0, red/characters/x/hp: 3}, cash: {red: 0}}
      - {red: {recruit: {x: {skills: {driver: 3, gunner: 0}}}}, error: RW-10 cost 50 recruit points}
      - red: {recruit: {d-1: {skills: {driver: 3}}}}  # a new character, and not a better d-1
        warning: has been used
        state: {red/characters/d-1/skills/driver: 0}
      - {red: {recruit: {d: {count: 2, skills: {driver: 0}}}}, state: {red/characters/d-6/hp: 3, red/recruit_points: 20}}
RW-10 at Personnel 0 saved points are lost:
  - {rules: {recruit_points: 25}, until: w02p1, state: {blue/recruit_points: 25}}
  - red: {raids: [{target: blue, asset: personnel, units: {car-1: d-1}}]}
  - {report: {buildings: [destroyed, destroyed, destroyed]}, until: w03p1, state: {blue/recruit_points: 0}}
  - {blue: {recruit: {x: {skills: {driver: 0}}}}, error: RW-10 at Personnel 0}

RW-11 raising is for a week's first period, from week 2:
  - found: {}
  - each:
      - {red: {raise: [command]}, error: RW-11 from week 2}
      - [until: w02p2, {red: {raise: [command]}, error: RW-11 first period}]
RW-11 any number of times, from 0, at once, and after the income:
  - {rules: {min_starting_asset: 0}, found: {red: {assets: {command: 0}}}, until: w02p1}
  - do: raid
    red: {raise: [command, command, supply], patrols: [{units: {car-2: d-2}}]}
    cash: {red: -120000}
    state: {red/assets: {command: 2, supply: 2}}
RW-11 the week's income can pay for it:
  - found: {}
  - each:  # 412,000 + 8,000
      - [{rules: {raise_cost: 420000}, until: w02p1}, {red: {raise: [repair]}, state: {red/cash: 0}}]
      - [{rules: {raise_cost: 420001}, until: w02p1}, {red: {raise: [repair]}, error: RW-12 no debt}]

RW-12 buying and selling wait for a week's start:
  - found: {}
  - each:
      - {red: {buy: {x: car}}, error: RW-12 you can buy only}
      - {red: {sell: [car-1]}, error: RW-12 you can sell only}
      - {red: {equip: {d-1: [ldr]}}, error: RW-12 equipment is bought only}
      - {red: {refit: {car-1: {gun: vulcan}}}, cash: {red: -2700}}  # a part: 2,000 + 20 x 35
      - [until: w02p2, {red: {buy: {x: car}}, error: RW-12 you can buy only}]
RW-12 what is bought can be used at once:
  - until: w02p1
  - red:
      buy: {car: {design: car, count: 1, add: [radar]}}
      recruit: {x: {skills: {driver: 0}, gear: [body-armor]}}
      equip: {x: [bazooka]}
      raids: [{target: blue, asset: command, units: {car-5: x}}]
    cash: {red: -14450}  # 10,000 + 2,500 + 250 + 1,500 + 4 x 50
    owed: [raid-red-blue-command]
RW-12 there is no debt, but a sale can pay:
  - {catalog: {designs: {junker: {cost: 425000}}}, until: w02p1}
  - each:
      - {red: {buy: {x: junker}}, error: "RW-12 $425,000, and you have $420,000"}
      - {red: {buy: {x: junker}, sell: [car-1]}, state: {red/cash: 0, red/units/car-1: null}}
RW-12 selling brings half of cost less the parts:
  - battered
  - each:  # armor 5 x 20, gun 67, tires 2 x 200 and shots 4 x 25 come to 667
      - [until: w02p1, {red: {sell: [car-1]}, cash: {red: 4666}}]
      - [{rules: {resale_percent: 100}, until: w02p1}, {red: {sell: [car-1]}, cash: {red: 9333}}]
RW-12 a wreck brings nothing, but its weapon does:
  - {do: captured, until: w02p1}
  - each:
      - {blue: {sell: [red-car-1]}, cash: {blue: 0}, state: {blue/units/red-car-1: null}}
      - {blue: {strip: {red-car-1: [gun]}, sell: [red-car-1, machine-gun]}, cash: {blue: 750}}
      - {red: {sell: [car-1]}, error: RW-12 you have no unit}
RW-12 an id is never used twice:
  - until: w02p1
  - red: {sell: [car-4], buy: {car: {design: car, count: 1}}}
    state: {red/units/car-4: null, red/units/car-5/status: ok}
RW-12 several of one name are numbered:
  - found: {red: {units: {car: {name: Hearse}, nest: {name: Eyrie}}}}
    state: {red/units: {car-2: {name: Hearse 2}, nest: {name: Eyrie}, tower-1: {name: Tower 1}}}
RW-12 a catalog's addition holds at once, and its change from the next window:
  - until: w02p1
  - catalog: {designs: {van: {class: car, cost: 3000}, junker: {cost: 2000}}}
    red: {buy: {x: van, y: junker}}
    cash: {red: -4000}
  - until: w03p1
  - {red: {buy: {z: junker}}, cash: {red: -2000}}
RW-12 what a catalog withdraws is kept, but not sold:
  - found: {red: {units: {x: junker}}}
  - {catalog: {designs: {junker: null}, equipment: {ldr: {cost: 600, carried: yes, for_sale: no}}}, until: w02p1}
  - each:
      - {red: {buy: {y: junker}}, error: RW-12 junker}
      - {red: {equip: {d-1: [ldr]}}, error: RW-12 not for sale}
      - {red: {sell: [x]}, cash: {red: 500}}
RW-12 gear moves through stores in any period:
  - found: {red: {characters: {x: {skills: {gunner: 0}, gear: [ldr]}}}}
  - red: {unequip: {x: [ldr]}, equip: {d-1: [ldr]}}
    cash: {red: 0}
    state: {red/characters/x/gear: [], red/characters/d-1/gear: [type: ldr], red/stores: []}
RW-12 a changed price keeps the rest of a built-in entry:
  - catalog: {weapons: {machine-gun: {cost: 3000}}, equipment: {ldr: {cost: 100}}, designs: {gnat: {cost: 900}}}
    found: {red: {units: {x: {design: junker, add: [ldr]}, y: gnat}}}
    state: {red/units/car-1/weapons/gun/shots: 20, red/units/x/cost: 1100, red/units/y/cost: 900, red/units/y/class: cycle}
  - {red: {refit: {car-1: {spare: machine-gun}}}, cash: {red: -3500}}  # and 20 shots at $25
