# What the rule cases in cases/ share. A case is a list of steps, and a step may have, in order:
#
#   do                        a named step from below, to which the other keys are added
#   players, rules, catalog   changes to the campaign, which starts with red and blue
#   seed, rolls               the program's dice, and this turn's rolls.yaml
#   found                     changes to the founding below, by player or for `all`
#   amend                     an amendment, less its `why`
#   <player>, <battle>        a file for the open window, or `miss`; players left out pass
#   report                    the same, for the only battle
#   until                     everyone passes until this turn (and window), or until `over`
#
# and then what must be so:
#
#   error, warning            every problem of the step, as its rule and some of its words
#   window, owed              the window that is now open, and its files
#   state                     values in `camp state --json`, by path; null means absent
#   cash                      how much each player's cash changed, after any founding
#   events, never             events of the step, in order, and kinds that must not happen
#   draft                     words in the draft of the first file that is now owed
#
# A step that is only `each` plays every one of its branches from the same point.

catalog:
  designs:
    car: {class: car, cost: 10000, hc: 2, acc: 5, seats: 2, armor: 10, weapons: {gun: machine-gun},
          spare_spaces: 1, spare_armor: 10}
    tower: {class: turret, cost: 4000, spaces: 2, armor: 10, weapons: {gun: machine-gun}}
    nest: {class: cupola, cost: 4000, spaces: 3, armor: 10, weapons: {gun: machine-gun}}
    junker: {class: car, cost: 1000}

# 6 asset levels are 30 OP, and 4 x 20 + 4 x 10 skill points are 12 OP. That leaves 58 OP, or
# $464,000, and $412,000 after $52,000 of units.
founding:
  name: Outfit
  assets: {command: 2, intelligence: 1, repair: 1, supply: 1, personnel: 1}
  characters:
    d: {count: 4, skills: {driver: 0, gunner: 0}}
    g: {count: 4, skills: {gunner: 0}}
  units:
    car: {design: car, count: 4}
    tower: {design: tower, count: 2}
    nest: {design: nest}

steps:
  raid: {red: {raids: [{target: blue, asset: command, units: {car-1: d-1}}]}}
  big raid: {red: {raids: [{target: blue, asset: command, units: {car-1: d-1, car-2: d-2}}]}}
  guarded raid: {do: big raid, blue: {defend: {command: {units: {car-1: d-1}}}}}
  convoy raid: {red: {raids: [{target: blue, asset: supply, units: {car-1: d-1}}]}}
  intercepted raid:
    do: big raid
    rolls: {detect-red-blue-command: 12}
    blue: {patrols: [{units: {car-1: d-1}}]}
  win: {report: {buildings: [destroyed]}}
  fail: {report: {buildings: [standing], shots_at_objective: 5}}

  # In each of these, w01p2 is open afterwards.
  battered:
    - raid
    - do: fail
      report: {units: {red/car-1: {damage: {armor-front: 5, gun: 1, tires: 2}, fired: {gun: 4}}}}
  captured: [big raid, {do: fail, report: {units: {red/car-1: destroyed}}}]  # blue holds red/d-1
  wounded: [raid, {do: fail, report: {characters: {red/d-1: {wounds: 1}}}}]
  called out:
    - rules: {call_out_raids: 0}
    - red: {call_outs: [{by: d-1, target: blue/d-1, vehicle: car-1, pledge: 1500}]}

  no repair: {rules: {min_starting_asset: 0}, found: {red: {assets: {repair: 0}}}}

  # Both sides have some of everything that can scout or screen, and `m` to crew it. `r` has radios.
  watchers:
    rules: {founding_points: 500, aircraft: yes}
    catalog:
      designs:
        racer: {class: car, cost: 1000, acc: 10, hc: 3, equipment: [ldr]}
        buggy: {class: car, cost: 1000, acc: 10, hc: 1, off_road: yes, equipment: [ldr]}
        fast: {class: car, cost: 1000, acc: 10, hc: 2, equipment: [ldr]}
        nimble: {class: cycle, cost: 1000, acc: 9.5, hc: 3, equipment: [ldr]}
        van: {class: truck, cost: 1000, acc: 9.5, hc: 2, equipment: [ldr]}
        mute: {class: car, cost: 1000, acc: 10, hc: 3}
        horse: {class: beast, cost: 1000}
        chopper: {class: aircraft, cost: 1000}
    found:
      all:
        characters:
          m: {count: 4, skills: &any {driver: 0, cyclist: 0, trucker: 0, rider: 0, pilot: 0}}
          r: {count: 4, skills: *any, gear: [ldr]}
        units:
          racer: {design: racer, count: 2}
          buggy: buggy
          fast: {design: fast, count: 2}
          nimble: nimble
          van: {design: van, count: 3}
          mute: {design: mute, count: 4}
          horse: {design: horse, count: 4}
          chopper: chopper

  mixed: {rules: {battles: either}, catalog: {designs: {junker: null}}}
  trading: {rules: {trading: yes}}
  three: {players: [red, blue, green]}

  # Its gun is $1,000 with 20 shots at $25, its radio $600, and its armor 6 x 10 points at $20.
  brick: {red: {designs: {brick: {class: car, cost: 3300, hc: 2, acc: 5, armor: 10,
                                  weapons: {gun: machine-gun}, equipment: [ldr]}}}}
