"""An evening at the table, on a laptop with no network and no key."""

import pytest

from camp.engine.campaign import Campaign
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.forge.git import Git
from camp.publish.site import render_site
from tests.club import Club, needs, run

pytestmark = pytest.mark.slow

PATROL, RAID = "patrol-red-blue-repair", "raid-red-blue-repair"
DENTED = "units: {red/sledge-1: {left: {armor-front: 3}}, red/sledge-2: destroyed}"


@pytest.fixture
def night(tmp_path, key, monkeypatch):
    """Blue's patrol has met red's raid."""
    club = Club(tmp_path / "war")
    rules = {"battles": "table", "detect_on": -9, "detect_fails_on": 0}
    config = {"game": "roadwar", "secrecy": "sealed", "players": ["red", "blue"], "rules": rules}
    club.write("campaign.yaml", config)
    club.run("resolve")
    for player in ("red", "blue"):
        club.send(player)
    club.run("resolve")
    crews = {"sledge-1": "driver-1", "sledge-2": "driver-2"}
    club.send("red", {"raids": [{"target": "blue", "asset": "repair", "units": crews}]})
    club.send("blue", {"patrols": [{"units": {"sledge-1": "driver-1"}}]})
    club.run("resolve")
    monkeypatch.delenv("CAMP_KEY")
    return club


def draft(battle, player="red"):
    return f"drafts/w01p1-{battle}-{player}.yaml"


def fight(club, *words, status=0):
    return run("roadwar", "fight", club.folder, *words, status=status)


def fought(club, monkeypatch, key):
    monkeypatch.setenv("CAMP_KEY", key)
    club.run("resolve")
    club.run("verify")
    return {e["battle"]: e for e in club.log() if e["type"] == "battle-fought"}


def test_the_raids_briefing_follows_from_the_patrols_report(night, monkeypatch, key):
    night.run("draft", "--as", "blue")
    assert not (night.folder / draft(RAID, "blue")).exists()
    night.write(draft(PATROL, "blue"), DENTED)
    night.run("draft", "--as", "red")
    briefing = night.read(draft(RAID))
    assert "armor-front: 3\n" in briefing and "red/sledge-2" not in briefing

    night.write(draft(RAID), "buildings: [destroyed, destroyed]\n" + DENTED.replace("3", "4"))
    problems = [p["message"] for p in night.problems() if p["severity"] == "error"]
    assert "armor-front of sledge-1 had only 3 when this battle began, not 4" in problems
    night.write(draft(RAID), "buildings: [destroyed, destroyed]")
    night.run("send", "--reports")
    assert [e["by"] for e in fought(night, monkeypatch, key).values()] == ["table", "table"]
    assert night.state()["players"]["red"]["prestige"] == 1


def test_only_the_preview_shows_a_briefing_that_rests_on_a_draft(night):
    night.write(draft(PATROL), DENTED)
    campaign, page = Campaign(Folder(night.folder), Problems()), f"war/battles/w01p1-{RAID}.html"
    assert page not in render_site([campaign])
    assert "<b>3 of " in render_site([campaign], is_preview=True)[page].decode()


def test_two_tellings_of_one_battle_are_not_chosen_between(night):
    night.write(draft(PATROL), DENTED)
    night.write(draft(PATROL, "blue"), "units: {blue/sledge-1: destroyed}")
    night.run("draft", "--as", "red")
    assert not (night.folder / draft(RAID)).exists()
    assert "tell one battle in two ways" in night.refused("send", "--reports")


def test_a_no_show_is_fought_only_when_the_window_is_resolved(night, monkeypatch, key):
    assert "Nobody met at the table" in fight(night).stdout
    assert not [event for event in night.log() if event["type"] == "battle-fought"]
    assert fought(night, monkeypatch, key)[PATROL]["by"] == "program"


def test_the_program_goes_on_from_the_draft(night, monkeypatch, key):
    night.write(draft(PATROL, "blue"), DENTED.replace("sledge-2", "sledge-9"))
    assert f"{draft(PATROL, 'blue')}:1:" in fight(night, PATROL, status=1).stderr
    night.write(draft(PATROL, "blue"), DENTED)
    fight(night, PATROL)
    outcome = fought(night, monkeypatch, key)[PATROL]["outcome"]
    assert outcome["units"]["red/sledge-2"] == {"status": "destroyed"}
    assert outcome["seconds"] > 0


def test_fight_names_the_battles_and_never_replaces_a_report(night):
    assert f"did you mean '{PATROL}'" in fight(night, "patrol-red-blue", status=2).stderr
    night.write(draft(PATROL), DENTED)
    night.run("send", "--as", "red")
    assert "is in already" in fight(night, PATROL, status=1).stderr
    assert f"say which battle: {PATROL}, {RAID}" in fight(night, status=2).stderr


def test_correcting_a_report_renews_the_next_draft_or_warns_of_it(night):
    night.write(draft(PATROL), DENTED)
    night.run("draft", "--as", "red")
    night.write(draft(PATROL), DENTED.replace("3", "8"))
    night.run("draft", "--as", "red")
    assert "armor-front: 8\n" in night.read(draft(RAID))

    night.write(draft(RAID), night.read(draft(RAID)).replace("FILL-IN", "standing", 3))
    night.write(draft(PATROL), DENTED.replace("3", "9"))
    assert "starting figures have changed" in night.run("draft", "--as", "red").stderr
    assert "armor-front: 8\n" in night.read(draft(RAID))


def test_a_fault_in_a_report_says_why_no_raid_follows(night):
    night.write(draft(PATROL), DENTED.replace("destroyed", "destoryed"))
    result = night.run("draft", "--as", "red")
    assert "did you mean 'destroyed'" in result.stderr and "once it is mended" in result.stdout


def test_a_pull_request_takes_what_was_sent_only_on_this_computer(night, monkeypatch):
    needs("git")
    Git(night.folder)("init")
    proposed = []
    monkeypatch.setattr(
        "camp.forge.propose.propose", lambda _, files, *rest: proposed.extend(files)
    )
    night.write(draft(PATROL), DENTED)
    night.write(draft(RAID, "blue"), "buildings: [destroyed, destroyed]")
    night.run("send", "--reports")
    night.run("send", "--reports", "--pr")
    assert proposed == [f"turns/w01p1/battles/{battle}.yaml" for battle in (PATROL, RAID)]
    assert not list(night.folder.glob("turns/w01p1/battles/*"))
