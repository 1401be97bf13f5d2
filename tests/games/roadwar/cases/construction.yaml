# Designs that are built from parts. The Kart's come to $4,550: a compact at $400,
# heavy suspension $600, a medium plant $1,000, tires $400, a gun $1,500, and armor at $13 and 6 lb.

RW-58 a design can be only a stat line, at the price of its parts:
  - rules: {weeks: 6}
  - each:
      - found: &kart
          red:
            designs:
              kart:
                buy: 1
                stat_line: &line >
                  Kart: Compact, hvy. suspension, medium plant, 4 HD tires, driver, MG front.
                  Armor: F20, R10, L10, B10.
        state: &built
          red/cash: 407450
          red/units/kart/armor: {armor-front: 20, armor-left: 10, armor-top: 0}
      - {rules: {construction: checked}, found: *kart, state: *built}
      - rules: {construction: checked}
        found: {red: {designs: {kart: {buy: 1, class: car, cost: 3000, stat_line: *line}}}}
        warning: RW-58 this says $3,000, and its parts give $4,550
        state: *built

RW-58 a design can be its parts, in short forms:
  - rules: {construction: checked}
    found:
      red:
        designs:
          kart: {buy: 1, class: compact, suspension: hvy., plant: med, tires: 4 HD, weapons: {gun: MG}, armor: "F20, R10, L10, B10"}
    state: *built
    events: [design-filed: {figures: {hc: 3, acc: "5", tire_dp: 6, drivetrain_dp: 8, compact: true, weapons: {gun: {type: machine-gun}}}}]

RW-58 checked construction refuses what breaks the rules, and free construction warns:
  - rules: {weeks: 6}
  - each:
      - {found: &heavy {red: {designs: {kart: {stat_line: "Compact, medium plant, 4 HD tires, driver, armor F232"}}}}, warning: RW-55 2 over its max load}
      - {rules: {construction: checked}, found: *heavy, error: RW-55 2 over its max load}
      - found: &bomb {red: {designs: {bomb: {class: cycle, cost: 6000, weapons: {hr: 25 linked HRs front}}}}}
        warning: [RW-58 at least 28 spaces, "RW-58 at least 3,100 lb"]
      - {rules: {construction: checked}, found: *bomb, error: RW-58 give a 'stat_line'}
      - {found: {red: {designs: {bus: {class: cycle, cost: 900, seats: 50}}}}, warning: [RW-58 at least 52 spaces, "RW-58 at least 7,950 lb"]}
      - {found: {red: {designs: {pod: {stat_line: "Heavy sidecar, PR tire"}}}}, error: RW-56 needs a cycle}
      - {found: {red: {designs: {slug: {stat_line: "Sedan, small plant, 4 HD tires, driver"}}}}, error: RW-55 can move}
      - {rules: {construction: checked}, found: {red: {designs: {rig: {class: truck, cost: 90000}}}}, error: RW-58 cover no truck}
      - {rules: {construction: checked}, found: {red: {designs: {fort: {class: turret, spaces: 2, armor: 20, drivetrain_dp: 99}}}}, error: RW-58 remove 'drivetrain_dp'}
      - {found: {red: {designs: {kart: {stat_line: *line, armor: 90}}}}, error: RW-58 armor would not count}
      - {found: {red: {designs: {kart: {stat_line: *line, vehicle: {body: van}}}}}, error: works this out itself}

RW-57 a design that gives its own figures takes short forms:
  - found:
      red:
        designs:
          kart:
            class: subcompact
            cost: 5000
            tires: HD
            armor: F5, R3, L3
            weapons: {gun: MG, paint: paint spray rear}
            equipment: [spoiler, FE]
          tripod: {class: trike, cost: 3000, weapons: {oil: {type: OJ, mount: B}}}
    events:
      - parts-added: {parts: {weapons: {paint-spray: {cost: 400}}, equipment: {fire-extinguisher: {cost: 300}}}}
      - design-filed:
          figures:
            class: car
            compact: true
            tire_dp: 6
            armor: {front: 5, right: 3, left: 3}
            weapons: {gun: {type: machine-gun}, paint: {type: paint-spray, mount: back}}
            equipment: [fire-extinguisher]
            notes: [spoiler]
      - design-filed: {figures: {class: trike, weapons: {oil: {type: oil-jet, mount: back}}}}

RW-57 armor that cannot be read is quoted:
  - {found: {red: {designs: {kart: {class: car, cost: 900, armor: thick}}}}, error: "armor: this needs a whole number, or points by facing such as F20, R15, not 'thick'"}

RW-57 an unknown part is a note for the table, and refused where the program fights:
  - rules: {weeks: 6}
  - each:
      - found: &odd {red: {designs: {kart: {buy: 1, stat_line: "Compact, medium plant, 4 HD tires, driver, spike gun front. $4,000"}}}}
        warning: [RW-57 'spike gun front', "RW-57 says $4,000, and the parts that camp knows give $1,800", RW-48 kept as a note]
        state: {red/cash: 408000}
      - {rules: {battles: either, construction: checked}, catalog: {designs: {junker: null}}, found: *odd, error: RW-57 'spike gun front'}
      - {rules: {battles: auto}, catalog: {designs: {junker: null}}, found: *odd, error: RW-57 'spike gun front'}

RW-58 a host's catalog can build a design, and change its price:
  - catalog: {designs: {kart: {stat_line: *line}, dear: {stat_line: *line, cost: 9000}}, weapons: {machine-gun: {cost: 2000}}}
    found: {red: {units: {kart: {design: kart}, dear: {design: dear}}}}
    state: {red/cash: 397450}

RW-58 the parts that a design brought stay on sale when the house rules change:
  - found: {red: {designs: {slick: {stat_line: "Compact, medium plant, 4 HD tires, driver, OJ back"}}}}
  - {rules: {supply_income: 0}, until: w01p2}
  - {red: {refit: {car-1: {gun: OJ}}}, cash: {red: -500}}

RW-59 the shop mends and refits a built vehicle by its parts:
  - rules: {supply_income: 0}
    found:
      red:
        designs:
          tank:
            buy: 1
            stat_line: >
              Sedan, hvy. chassis, large plant, 4 solid tires, driver, MG front with extra magazine,
              ramplate, 2 5-pt. wheelguards back. Metal/LR armor: F2/20, R0/10, L0/10, B0/10.
    red: {raids: [{target: blue, asset: command, units: {tank: d-1}}]}
  - do: fail
    report:
      units:
        red/tank:
          status: withdrew
          damage: {armor-front: 10, armor-left: 10, metal-front: 1, wheelguard-back-left: 5, tires: 1}
          fired: {mg: 30}
  - each:
      # A point is $18 × 1.1, or $18 × 2.5 of metal, and two and a half times that behind a ramplate.
      - {red: {repair: [{unit: tank, parts: [armor-left]}]}, cash: {red: -198}}
      - {red: {repair: [{unit: tank, parts: [armor-front]}]}, cash: {red: -495}}
      - {red: {repair: [{unit: tank, parts: [metal-front]}]}, cash: {red: -113}}
      - {red: {repair: [{unit: tank, parts: [wheelguard-back-left, tires]}]}, cash: {red: -555}}
      - {red: {reload: [tank]}, cash: {red: -750}}
      - {red: {refit: {tank: {tail: {type: RL, mount: back}}}}, cash: {red: -1350}}
      - {red: {refit: {tank: {a: ATG, b: RL}}}, error: "RW-59 the front weapons fill 6 spaces, 1 more"}
      - {red: {refit: {tank: {armor-top: 200}}}, error: [RW-59 over its max load, RW-59 can move]}
      - {red: {refit: {tank: {mg: bomb-rack}}}, error: RW-59 cannot be built in}

RW-59 getting a built vehicle running costs its plant:
  - {rules: {supply_income: 0}, found: *kart, red: {raids: [{target: blue, asset: command, units: {kart: d-1, car-1: d-2}}]}}
  - {do: win, report: {units: {red/kart: immobile}}}
  - {red: {repair: [kart]}, cash: {red: -1000}}

RW-59 equipment that is added must fit:
  - {rules: {construction: checked}, found: {red: {units: {bug: {design: gnat, add: [bollix]}}}}, error: [RW-59 1 more than its 4, RW-59 20 over]}
