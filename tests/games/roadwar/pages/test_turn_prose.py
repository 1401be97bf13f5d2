import re
from dataclasses import replace

import msgspec
import pytest

from camp.contract import Dice
from camp.engine.campaign import Campaign
from camp.files.folder import find_campaign
from camp.files.problems import Problems
from camp.files.rendering import environment
from camp.games.roadwar import events as e
from camp.games.roadwar.narration import describe
from camp.publish.view import CampaignView
from tests.club import ROOT


@pytest.fixture(scope="module")
def view():
    folder = find_campaign(ROOT / "tests/games/roadwar/stored/dust-bowl")  # it has patrols
    return CampaignView(Campaign(folder, Problems()), "home")


def told(view, kind):
    return [item for item in view.annals.told if isinstance(item.event, kind)]


def picture(view, report):
    drawn = view.game.picture(view.state, report.told)
    template = environment().get_template(drawn.template)
    return template.render(picture=drawn.context, names=view.names, arms=view.arms)


def test_a_raids_headline_names_both_sides_in_varied_words(view):
    shapes = set()
    for event, line in told(view, e.RaidEnded):
        raider, defender = view.names[event.raider], view.names[event.defender]
        assert line.headline and raider in line.text and defender in line.text
        if event.result == "success":
            shapes.add(line.text.replace(raider, "").replace(defender, "").split()[-1])
    assert len(shapes) > 3


def test_a_duels_headline_names_the_duellists(view):
    headlines = [line.text for _, line in told(view, e.BattleFought) if line.headline]
    duels = [event.battle for event, _ in told(view, e.BattleSet) if event.battle.kind == "duel"]
    assert duels
    for duel, headline in zip(duels, headlines, strict=True):
        for force in duel.forces:
            who = view.state.character(force.people_refs[0])
            assert f"{who.label} ({view.names[force.player]})" in headline


def test_battles_link_to_their_pages_and_fold_their_moments(view):
    paths = {page.path for page in view.game.pages(view.state, view.annals)}
    for _, line in told(view, e.BattleSet | e.BattleFought):
        assert line.link in paths
    assert all(line.folded == (len(line.details) > 3) for _, line in told(view, e.BattleFought))


def test_every_throw_can_be_rolled_again_from_its_label(view):
    seeds = {}
    for entry in view.campaign.entries:
        if entry.header.seed:
            seeds.setdefault(entry.header.turn, []).append(bytes.fromhex(entry.header.seed))
    kinds = set()
    for event, line in told(view, e.Detection | e.AttackPlaced | e.FireRolled):
        assert len(line.throws) == bool(event.dice)
        for throw in line.throws:
            again = [Dice(seed).roll(throw.label, throw.dice) for seed in seeds[event.turn]]
            assert (list(throw.faces), throw.total) in [(list(r.faces), r.total) for r in again]
            kinds.add(throw.label.partition("-")[0])
    assert kinds >= {"detect", "order"}


def test_a_fire_is_the_defenders_roll_to_save_the_building(view):
    state, event = next(
        (state, event)
        for state, event in view.annals.walk()
        if isinstance(event, e.BattleFought) and event.outcome.buildings
    )
    fire = e.FireRolled(
        battle=event.battle, building=1, dice=[2], roll=2, falls_on=3, destroyed=True
    )
    (throw,) = describe(state, fire).throws
    assert throw.player == state.period.battles[event.battle].defender.player
    assert (throw.needed, throw.outcome) == ("4 or more", "It burned down")
    assert throw.label == f"burn-{event.battle.removeprefix('raid-')}-1"


def test_the_picture_says_what_stopped_each_raid(view):
    svg = picture(view, view.reports[1])
    gold, green = view.names["gold"], view.names["green"]
    assert re.search(rf"{gold} against {green}, Supply: [^.]*nothing left\.", svg)
    assert re.search(rf"{green} against {gold}, Supply: [^.]*wiped out\.", svg)
    raid = told(view, e.Intercepted)[0]
    course = [t for t in view.reports[1].told if t.line.heading == raid.line.heading]
    fight = next(n for n, t in enumerate(course) if isinstance(t.event, e.BattleFought))
    ended = next(t for t in course if isinstance(t.event, e.RaidEnded))
    ran = ended._replace(event=msgspec.structs.replace(ended.event, result="ran"))
    turned_back = replace(view.reports[1], told=[*course[: fight + 1], ran])
    assert "detected, patrol" in picture(view, turned_back)
    raids = [t for t in told(view, e.Detection) if t.event.turn == "w01p1"]
    assert svg.count(" against ") == len(raids)


def test_the_picture_shows_a_raid_under_way_and_nothing_without_one(view):
    first = told(view, e.Detection)[0]
    assert "under way" in picture(view, replace(view.reports[1], told=[first]))
    assert not picture(view, view.reports[0]).strip()
