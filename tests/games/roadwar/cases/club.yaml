RW-50 a newcomer founds beside the orders, and catches up:
  - until: w03p1
  - {do: three, owed: [red, blue, green]}
  # The usual founding leaves $412,000, and Supply 1 has missed two paydays of $8,000.
  - green: {name: Latecomers}
    state: {green/cash: 428000, green/recruit_points: 0, green/prestige: 0}
    events: [caught-up: {weeks: 2, cash: 16000}]
    window: w03p2 orders
RW-50 catching up is a house rule:
  - {rules: {catch_up_percent: 50}, until: w02p1}
  - {do: three, green: {assets: {supply: 3}}, events: [caught-up: {cash: 12000}]}
RW-50 a newcomer is immune for one period, and can raid in it:
  - {rules: {call_out_raids: 0}, until: w01p2}
  - {do: three, green: {name: Latecomers}, window: w02p1 orders}
  - each:
      - {red: &raid {raids: [{target: green, asset: command, units: {car-1: d-1}}]}, error: RW-50 cannot be raided yet}
      - {green: {raids: [{target: red, asset: command, units: {car-1: d-1}}]}, owed: [raid-green-red-command]}
      - [{until: w02p2}, {red: *raid, owed: [raid-red-green-command]}]
RW-50 an immune newcomer cannot be called out:
  - {rules: {call_out_raids: 0, immunity_periods: 2}, until: w01p2}
  - {do: three, green: {name: Latecomers}}
  - red: {call_outs: [{by: d-1, target: green/d-1}]}
    warning: RW-38 who is immune
    events: [call-out-void: {why: immune}]
RW-50 a newcomer who sends nothing is asked again:
  - until: w01p2
  - {do: three, green: miss, window: w02p1 orders, owed: [red, blue, green], state: {green: null}}
RW-50 nobody joins in the last period:
  - {rules: {weeks: 1}, until: w01p1}
  - each:
      - [{until: w01p2}, {do: three, error: too late for anyone to join}]
      - [raid, {do: three, error: too late for anyone to join}]
      - {do: three, green: miss, window: w01p2 orders, owed: [red, blue]}
RW-50 a newcomer's short name for a design means what it did when it was written:
  - brick
  - {do: three, blue: {designs: {brick: {class: car, cost: 7000}}}, green: {units: {b: brick}}, state: {green/units/b/designer: red}}

RW-51 a retired organization is out as the period ends, and all prisoners go home:
  - three
  - do: big raid
    blue: {raids: [{target: green, asset: command, units: {car-1: d-1}}]}
  - raid-red-blue-command: {buildings: [standing], shots_at_objective: 5, units: {red/car-1: destroyed}}
    raid-blue-green-command: {buildings: [standing], shots_at_objective: 5, units: {blue/car-1: destroyed}}
    state: {red/characters/d-1/held_by: blue, blue/characters/d-1/held_by: green}
  - players: &gone {red: {}, blue: {retired: yes}, green: {}}
    blue: miss
    state: {blue/out: yes, red/characters/d-1/status: free, blue/characters/d-1/status: free}
    owed: [red, green]
RW-51 a call out by or against a retired player is void at no cost:
  - {do: three, rules: {call_out_raids: 0}}
  - red: {call_outs: [{by: d-1, target: blue/d-1}]}
    blue: {call_outs: [{by: d-2, target: green/d-2}]}
  - players: *gone
    blue: miss
    green: {answers: {d-2: no}}
    events: [duel-dropped: {}, duel-dropped: {}]
    never: [prestige, battle-set]
RW-51 the last one left wins at once:
  - until: w01p2
  - {players: {red: {}, blue: {retired: yes}}, blue: miss, window: over, state: {winners: [red]}}
RW-51 a caretaker cannot win, so the next best does:
  - {rules: {weeks: 1}, do: raid}
  - {do: win, state: {red/prestige: 1}}
  - {players: {red: {retired: yes, bot: yes}, blue: {}}, red: {pass: yes}, window: over, state: {winners: [blue], red/out: no}}

RW-52 a design never costs less than its weapons, equipment and armor:
  - until: w01p1
  - each:
      - {do: brick, events: [design-filed: {design: red/brick}]}
      - {do: brick, red: {designs: {brick: {cost: 3299}}}, error: "RW-52 alone cost $3,300, so it cannot cost $3,299"}
      - {do: brick, red: {designs: {brick: {cost: 2760, armor_cost: 11}}}, events: [design-filed: {}]}
      - {do: brick, red: {designs: {brick: {armor_cost: 0}}}, error: RW-52 at least $10 a point}
RW-52 a static pays for its mount too:
  # RW-41's example costs $6,400.
  - until: w01p1
  - each:
      - {red: {designs: {post: &post {class: cupola, spaces: 3, armor: 20, weapons: {gun: machine-gun}}}}, events: [design-filed: {}]}
      - {red: {designs: {post: {<<: *post, cost: 6399}}}, error: "RW-52 alone cost $6,400"}
      - {red: {designs: {post: {<<: *post, cost: 3000, spaces: 9}}}, error: RW-41 'spaces' of}
RW-52 a design with no combat figures is grounded if the program comes to fight:
  - found: {red: {designs: {wall: {class: car, cost: 0, buy: 1}}}}
  - {do: mixed, until: w01p2}
  - {red: {defend: {command: {units: {wall: d-1}}}}, error: RW-48 has no combat figures}
RW-52 a design keeps up with the price of its parts:
  - brick
  - {catalog: {weapons: {machine-gun: {cost: 2000}}}, until: w02p1}
  - {red: {buy: {b: brick}}, cash: {red: -4300}}
RW-52 a founding can design and buy:
  - found: {red: {designs: {brick: {class: car, cost: 5000, buy: 2}}, units: {flagship: brick}}}
    state: {red/cash: 397000, red/units/brick-2: {design: brick, designer: red}, red/units/flagship/cost: 5000}
RW-52 a design is for sale to everyone once revealed, and only then:
  - until: w02p1
  - each:
      - {do: brick, blue: {buy: {b: red/brick}}, error: RW-12 there is no design for sale}
      - [brick, {until: w03p1}, {blue: {buy: {b: red/brick, c: brick}}, cash: {blue: -6600}}]
RW-52 two players can choose one id:
  - found:
      red: {designs: {brick: {class: car, cost: 5000, buy: 1}}}
      blue: {designs: {brick: {class: car, cost: 7000, buy: 1}}}
    state: {red/units/brick/cost: 5000, blue/units/brick/cost: 7000}
RW-52 a design cannot change, nor replace one in the catalog:
  - brick
  - each:
      - {do: brick, never: [design-filed]}
      - {do: brick, red: {designs: {brick: {hc: 3}}}, error: RW-52 cannot change}
      - {red: {designs: {sledge: {class: car, cost: 1}}}, error: RW-52 the catalog has a 'sledge'}
RW-52 a design takes only what is on sale, when the market is open:
  - until: w01p1
  - each:
      - {do: brick, red: {designs: {brick: {buy: 1}}}, error: RW-12 only in the first period}
      - {do: brick, red: {designs: {brick: {weapons: {gun: lazer}}}}, error: did you mean 'laser'}
      - {do: brick, red: {designs: {brick: {equipment: [radr]}}}, error: RW-52 did you mean 'radar'}
      - [{catalog: {weapons: {machine-gun: {for_sale: no}}}, until: w01p2}, {do: brick, error: RW-12 not for sale}]
      - [{rules: {designs: no}, until: w01p2}, {do: brick, error: RW-52 takes no designs}]
RW-52 the stat line is in the briefing:
  - found: {red: {designs: {brick: {class: car, cost: 5000, stat_line: "Mid-size, Hvy. chassis"}}, units: {car: {design: brick}}}}
    do: raid
    draft: ["Stat line: Mid-size, Hvy. chassis"]
RW-52 a struck design is off sale, and its units are bought back:
  - found: {red: {designs: {brick: {class: car, cost: 5000, armor: 10}}, units: {car: {design: brick}}}}
  - raid
  - {amend: &strike {red: {strike: [brick]}}, error: RW-52 red/car-1 is on a mission}
  - {do: fail, report: {units: {red/car-1: {damage: {armor-front: 5}}}}}
  - {amend: *strike, cash: {red: 19900}, state: {red/units/car-1: null}}  # four cars, less 5 armor at $20
  - {catalog: {weapons: {laser: {cost: 9000}}}, until: w02p1}
  - {red: {buy: {b: brick}}, error: RW-12 there is no design for sale}

RW-53 matching orders trade everything together:
  - trading
  - captured
  - red: {deals: {blue: {give: {cash: 2000, units: [car-3, tower-1]}, get: {units: car-4, prisoners: d-1}}}}
    blue: {deals: {red: {get: {units: [red/tower-1, car-3], cash: "$2,000"}, give: {prisoners: [red/d-1], units: [car-4]}}}}
    cash: {red: 6000, blue: 10000}  # with the week's $8,000
    state:
      red/units/car-3: null
      red/units/blue-car-4/design: car
      blue/units/red-car-3/design: car
      blue/units/red-tower-1/design: tower
      red/characters/d-1/status: free
RW-53 nothing changes hands unless both sides' terms match:
  - trading
  - each:
      - red: &offer {deals: {blue: {give: 2000, get: {units: [car-1]}}}}
        blue: {deals: {red: {get: 2001, give: {units: [car-1]}}}}
        events: [deal-ended: {result: unmatched}]
        cash: {red: 0, blue: 0}
        state: {blue/units/car-1/design: car}
      - {red: *offer, events: [deal-ended: {result: unanswered}], cash: {red: 0}}
      - {red: *offer, blue: {sell: [], raids: []}, never: [traded]}
RW-53 a deal falls through whole if a prisoner in it is ransomed first:
  - {do: trading, players: [red, blue, green]}
  - captured
  - {blue: {prisoners: {d-1: 500}}}
  - each:
      - blue: &sells {deals: {green: {give: {prisoners: [d-1], units: [car-1]}, get: 900}}}
        green: &buys {deals: {blue: {get: {prisoners: [d-1], units: [car-1]}, give: 900}}}
        state: {red/characters/d-1: {held_by: green, ransom: null}}
        cash: {green: -900}
      - red: {pay_ransom: [d-1]}
        blue: *sells
        green: *buys
        events: [deal-ended: {result: gone}]
        cash: {green: 0, blue: 500}
        state: {blue/units/car-1/design: car}
RW-53 what is given must be there, and free:
  - {do: trading, players: [red, blue, green]}
  - each:
      - {red: {deals: {blue: {give: 412001}}}, error: "RW-12 the cash that you give comes to $412,001"}
      - {do: raid, red: {deals: {blue: &car {give: {units: car-1}}}}, error: RW-53 on a mission}
      - {red: {strip: {car-1: gun}, deals: {blue: *car}}, error: "RW-53 sell, strip or refit"}
      - {red: {deals: {blue: *car, green: *car}}, error: RW-53 in another of your deals}
      - {red: {deals: {blue: {get: {units: car-9}}}}, error: RW-53 blue has no unit 'car-9'}
      - {red: {deals: {blue: {give: {prisoners: d-1}}}}, error: RW-53 red holds no prisoner}
      - {red: {deals: {bleu: {give: 5}}}, error: RW-53 did you mean 'blue'}
      - {red: {deals: {blue: {}}}, warning: RW-53 this deal is empty, never: [deal-offered]}
RW-53 the shop leaves the cash that a deal needs:
  - trading
  - battered
  - red: {repair: [car-1], deals: {blue: {give: 412000}}}
    blue: {deals: {red: {get: 412000}}}
    warning: [$0 is left, $0 is left, $0 is left]
    events: [deal-ended: {result: struck}]
RW-53 there are no deals unless trading is on:
  - {red: {deals: {blue: {give: 5}}}, error: "RW-12 'trading: yes'"}
RW-53 a prisoner's short name keeps its meaning when a deal brings a namesake:
  - {do: trading, players: [red, blue, green, gold]}
  - do: big raid
    green: {raids: [{target: gold, asset: command, units: {car-1: d-1}}]}
  - raid-red-blue-command: {buildings: [standing], shots_at_objective: 5, units: {red/car-1: destroyed}}
    raid-green-gold-command: {buildings: [standing], shots_at_objective: 5, units: {green/car-1: destroyed}}
  - blue: {prisoners: {d-1: release}, deals: {gold: {get: {prisoners: d-1}}}}
    gold: {deals: {blue: {give: {prisoners: d-1}}}}
    state: {red/characters/d-1/status: free, green/characters/d-1/held_by: blue}
