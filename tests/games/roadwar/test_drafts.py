"""Drafts can be played from: they are legal as they come, and so are their examples."""

import random
import re

import pytest
import yaml

from camp.engine import checking
from camp.files.source import Source
from tests.games.roadwar.random_play import windows
from tests.games.roadwar.steps import play
from tests.games.roadwar.table import Table

PACES = ("quick", "full")
MARKET = ("buy", "equip", "raise", "sell")  # each works, but they compete for cash and units


def errors(table, name, text):
    owed = table.owed[name]
    checked = checking.check(table.campaign.game_state, owed, Source(owed.path, text))
    return [str(problem) for problem in checked.problems.errors]


def with_examples(text, but=()):
    """Take the # from the ready examples: the indented comments straight under a heading."""
    lines, under_heading = [], False
    for line in text.splitlines():
        if under_heading and line.startswith("#  "):
            line = line[1:]
        elif not line.startswith(" "):
            under_heading = bool(re.fullmatch(r"\w+:", line)) and line[:-1] not in but
        lines.append(line)
    return "\n".join(lines)


def each_example(text):
    """The draft with one heading's examples in use, for each heading that has any."""
    headings = re.findall(r"(?m)^(\w+):$", text)
    tried = (with_examples(text, but=set(headings) - {heading}) for heading in headings)
    return [one for one in tried if one.splitlines() != text.splitlines()]


def stray_examples(text):
    """Comments that look like YAML, and that deleting the # would not put under a heading."""
    return re.findall(r"(?m)^ *#(?: {2,}(?:- |[\w/-]+: [\[{])| *Like this).*", with_examples(text))


def filled_in(text):
    answers = {"winner:": "none", "halted:": "yes", "breached:": "no", "status:": "ok"}
    for before, answer in (answers | {"shots_at_objective:": "5", "-": "standing"}).items():
        text = text.replace(f"{before} FILL-IN", f"{before} {answer}")
    return text


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"founding_points": 40},
        {"founding_points": 25},
        {"cash_per_op": 100},
        {"cash_per_op": 0},
        {"max_starting_skill": 0, "skill_level_cost": 70},
        {"min_starting_asset": 3},
        {"op_per_asset_level": 20},
        {"skill_points_per_op": 3},
    ],
    ids=str,
)
@pytest.mark.parametrize("pace", PACES)
def test_a_campaign_starts_from_untouched_drafts(tmp_path, rules, pace):
    table = Table(tmp_path).configure(rules=rules | {"pace": pace})
    for _ in ("founding", "first window"):
        for player in table.players:
            table.run("draft", "--as", player)
            table.run("send", "--as", player)
        table.run("resolve")
    assert [event["player"] for event in table.log() if event["type"] == "founded"] == table.players
    assert len(list(tmp_path.glob("record/*resolve*"))) == 2


@pytest.mark.parametrize("pace", PACES)
def test_the_sample_organization_can_use_its_examples(tmp_path, pace):
    table = Table(tmp_path).configure(rules={"pace": pace})
    table.open()
    for _ in range(2 if pace == "quick" else 3):
        events = table.resolve({name: with_examples(table.draft(name)) for name in table.owed})
    plans = [event["plan"] for event in events if event["type"] == "missions-ordered"]
    assert len(plans) == 2
    assert all(plan["raids"] and len(plan["defend"]) == 5 for plan in plans)


def test_the_founding_examples_work_and_the_preview_ends_with_the_cash(tmp_path):
    table = Table(tmp_path).configure()
    table.open()
    text, owed = table.draft("red"), table.owed["red"]
    assert len(each_example(text)) == 3
    assert not stray_examples(text)
    assert not any(errors(table, "red", one) for one in each_example(text))
    preview = checking.check(table.campaign.game_state, owed, Source(owed.path, text)).preview
    table.resolve({"red": text, "blue": text})
    assert preview[-1].line.text.endswith(f"leaving ${table.state()['players']['red']['cash']:,}.")


def test_a_draft_carries_scouts_and_says_what_the_defence_has_lost(tmp_path):
    scouts = {"units": {"car-4": "d-4"}, "pedestrians": ["g-4"]}
    defend = {"command": {"units": {"car-1": "d-1"}}, "repair": {"units": {"nest": "g-1"}}}
    raid = {"target": "red", "asset": "command", "units": {"car-1": "d-1"}}
    table = Table(tmp_path)
    steps = [
        {"found": {"blue": {"name": "Blue Meanies"}}},
        {"red": {"defend": defend, "scouts": scouts}, "blue": {"raids": [raid]}},
        {"do": "fail", "report": {"units": {"red/car-1": "destroyed"}}},
    ]
    play(table, steps)
    text = table.draft("red")
    assert yaml.safe_load(text)["scouts"] == scouts
    assert "without a crew: car-1." in text
    assert "UNDEFENDED, unless you add to this: Command, Intelligence, Supply and Personnel" in text
    assert "blue is Blue Meanies" in text


def test_an_intercepts_draft_says_whose_cars_are_whose(tmp_path):
    table = Table(tmp_path)
    play(table, [{"rules": {"pace": "full"}, "until": "w01p1 orders"}, "intercepted raid"])
    text = table.draft("blue")
    assert "red/command is the raid by Outfit on your Command, with their 2 × Car." in text
    assert "# your car-1" in text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("pace", PACES)
def test_every_draft_of_a_random_campaign_works(tmp_path, pace, seed):
    examples = 0
    for table, _ in windows(tmp_path, random.Random(seed), pace):
        for name in table.owed if table.window else ():
            text = table.draft(name)
            if table.owed[name].is_shared:
                assert errors(table, name, text), text
                assert not errors(table, name, filled_in(text)), text
            else:
                assert not errors(table, name, text), text
                assert not errors(table, name, with_examples(text, but=MARKET)), text
                assert not stray_examples(text)
                for one in each_example(text):
                    assert not errors(table, name, one), one
                examples += with_examples(text).splitlines() != text.splitlines()
    assert examples


@pytest.mark.parametrize("pace", PACES)
def test_an_orders_draft_carries_the_last_defence(tmp_path, pace):
    post = {
        "units": {"car-1": ["d-1", "g-4"], "tower-1": "g-1", "nest": "g-2"},
        "pedestrians": ["g-3"],
        "tactics": {"break_off": "never", "ram": True},
        "dropped": 300,
        "roofs": {"nest": 1},
        "gunners_in": {"tower-1": 2},
    }
    defend = {"repair": post, "supply": {"units": {"car-2": "d-2"}, "anti_aircraft": False}}
    table = Table(tmp_path)
    start = {"rules": {"pace": pace}, "until": "w01p1 orders"}
    play(table, [start, {"red": {"defend": defend}, "until": "w01p2 orders"}])
    assert yaml.safe_load(table.draft("red"))["defend"] == defend
    assert yaml.safe_load(table.draft("blue"))["defend"] is None


@pytest.mark.parametrize("pace", PACES)
def test_the_hospital_and_ransom_examples_work(tmp_path, pace):
    table = Table(tmp_path)
    report = {"units": {"red/car-1": "destroyed"}, "characters": {"red/d-2": {"wounds": 1}}}
    start = [{"rules": {"pace": pace}, "until": "w01p1 orders"}, "big raid"]
    price = {"blue": {"prisoners": {"red/d-1": {"ransom": 3000}}}, "until": "w02p1"}
    play(table, [*start, {"do": "fail", "report": report}, price])
    text = table.draft("red")
    others = [key for key in yaml.safe_load(text) if key not in ("hospital", "pay_ransom")]
    events = table.resolve({"red": with_examples(text, but=others)})
    paid = {event["type"]: event["cash"] for event in events if "character" in event}
    assert paid == {"freed": -3000, "hospitalized": -1600}


def steps_to(kind, pace):
    if kind.startswith("duel"):
        answer = {"accept": True, "vehicle": "car-1"} if kind == "duel in cars" else True
        return ["called out", {"blue": {"answers": {"d-1": answer}}}]
    chosen = [{"blue": {"pass": True}}] * (kind == "intercepted raid" and pace == "full")
    return [{"until": "w01p1 orders"}, kind, *chosen]


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind", ["guarded raid", "convoy raid", "intercepted raid", "duel on foot", "duel in cars"]
)
@pytest.mark.parametrize("pace", PACES)
def test_a_battle_draft_is_refused_until_it_is_filled_in(tmp_path, pace, kind):
    table = Table(tmp_path)
    play(table, [{"rules": {"pace": pace}}, *steps_to(kind, pace)])
    (owed,) = table.window.owed
    table.run("draft", "--as", "blue")
    (draft,) = tmp_path.glob("drafts/*.yaml")
    assert "FILL-IN" in table.run("send", "--as", "blue", status=1).stderr.upper()
    assert not (tmp_path / owed.path).exists()

    table.write(draft, filled_in(table.read(draft)))
    table.run("send", "--as", "blue")
    table.run("resolve")
    (fought,) = [event for event in table.log() if event["type"] == "battle-fought"]
    assert not any(unit.get("damage") for unit in fought["outcome"]["units"].values())
