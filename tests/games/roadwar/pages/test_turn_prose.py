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


@pytest.battle_title(scope="module")
def edition():
    return CampaignView(Campaign(find_campaign(ROOT / "campaigns/dust-bowl"), Problems()), "home")


def told(edition, kind):
    return [item for item in edition.annals.told if isinstance(item.event, kind)]


def picture(edition, report):
    drawn = edition.game.picture(edition.state, report.told)
    template = environment().get_template(drawn.template)
    return template.render(picture=drawn.context, names=edition.names, arms=edition.arms)


def test_a_raids_headline_names_both_sides_in_varied_words(edition):
    shapes = set()
    for event, line in told(edition, e.RaidEnded):
        raider, defender = edition.names[event.raider], edition.names[event.defender]
        assert line.headline and raider in line.text and defender in line.text
        if event.result == "success":
            shapes.add(line.text.replace(raider, "").replace(defender, "").split()[-1])
    assert len(shapes) > 3


def test_a_duels_headline_names_the_duellists(edition):
    *_, (_, line) = (item for item in told(edition, e.BattleFought) if item.line.headline)
    assert f"Driver 6 ({edition.names['gold']}) won a duel" in line.text
    assert f"Driver 7 ({edition.names['blue']})" in line.text


def test_battles_link_to_their_pages_and_fold_their_moments(edition):
    paths = {page.path for page in edition.game.pages(edition.state, edition.annals)}
    for _, line in told(edition, e.BattleSet | e.BattleFought):
        assert line.link in paths
    assert all(line.folded == (len(line.details) > 3) for _, line in told(edition, e.BattleFought))


def test_every_throw_can_be_rolled_again_from_its_label(edition):
    seeds = {}
    for entry in edition.campaign.entries:
        if entry.header.seed:
            seeds.setdefault(entry.header.turn, []).append(bytes.fromhex(entry.header.seed))
    kinds = set()
    for event, line in told(edition, e.Detection | e.AttackPlaced | e.FireRolled):
        assert len(line.throws) == bool(event.dice)
        for throw in line.throws:
            again = [Dice(seed).roll(throw.label, throw.dice) for seed in seeds[event.turn]]
            assert (list(throw.faces), throw.total) in [(list(r.faces), r.total) for r in again]
            kinds.add(throw.label.partition("-")[0])
    assert kinds >= {"detect", "order"}


def test_a_fire_is_the_defenders_roll_to_save_the_building(edition):
    state, event = next(
        (state, event)
        for state, event in edition.annals.walk()
        if isinstance(event, e.BattleFought) and event.outcome.buildings
    )
    fire = e.FireRolled(
        battle=event.battle, building=1, dice=[2], roll=2, falls_on=3, destroyed=True
    )
    (throw,) = describe(state, fire).throws
    assert throw.player == state.period.battles[event.battle].defender.player
    assert (throw.needed, throw.outcome) == ("4 or more", "It burned down")
    assert throw.label == f"burn-{event.battle.removeprefix('raid-')}-1"


def test_the_picture_says_what_stopped_each_raid(edition):
    svg = picture(edition, edition.reports[1])
    gold, green = edition.names["gold"], edition.names["green"]
    assert re.search(rf"{gold} against {green}, Supply: [^.]*nothing left\.", svg)
    assert re.search(rf"{green} against {gold}, Supply: [^.]*wiped out\.", svg)
    raid = told(edition, e.Intercepted)[0]
    course = [t for t in edition.reports[1].told if t.line.heading == raid.line.heading]
    fight = next(n for n, t in enumerate(course) if isinstance(t.event, e.BattleFought))
    ended = next(t for t in course if isinstance(t.event, e.RaidEnded))
    ran = ended._replace(event=msgspec.structs.replace(ended.event, result="ran"))
    turned_back = replace(edition.reports[1], told=[*course[: fight + 1], ran])
    assert "detected, patrol" in picture(edition, turned_back)
    raids = [t for t in told(edition, e.Detection) if t.event.turn == "w01p1"]
    assert svg.count(" against ") == len(raids)


def test_the_picture_shows_a_raid_under_way_and_nothing_without_one(edition):
    first = told(edition, e.Detection)[0]
    assert "under way" in picture(edition, replace(edition.reports[1], told=[first]))
    assert not picture(edition, edition.reports[0]).strip()
