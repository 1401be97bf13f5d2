from pathlib import Path

import pytest
import yaml

from camp.engine import checking
from camp.engine.campaign import Campaign
from camp.engine.drafts import drafts_of
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.roadwar.model.words import ASSETS
from tests.club import Club
from tests.publish.desk_user import add, build, finish, sit

AT_RANDOM = Path(__file__).with_name("at_random.js").read_text(encoding="utf-8")


def left(page, what):
    return page.locator("#totals div", has_text=what).locator("dd").inner_text()


def test_found_an_organization_and_send_a_sealed_order(phone, tmp_path, key):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--secrecy", "sealed", "--player", "ann", "--bot", "rex")
    club.run("resolve", status=None)

    sit(phone, club, "ann")
    assert phone.is_disabled("#finish")
    phone.get_by_label("Name", exact=True).fill("Ann's <Angels>")
    add(phone, "Hire people", "Driver")
    add(phone, "Add a skill", "Gunner")
    phone.get_by_label("How many").fill("2")
    assert left(phone, "OP") == "71"
    add(phone, "Buy a unit", "Sledge")
    phone.get_by_label("How many").last.fill("99")
    assert phone.is_disabled("#finish")
    assert "Cash" in phone.inner_text("#problems")
    phone.get_by_label("How many").last.fill("2")
    phone.reload()
    cash = left(phone, "Cash")
    club.write("organizations/ann.sealed", finish(phone))
    club.run("resolve")
    ann = club.state()["players"]["ann"]
    assert (ann["name"], f"${ann['cash']:,}") == ("Ann's <Angels>", cash)

    sit(phone, club, "Angels")
    phone.get_by_label("Add a raid").select_option(index=1)
    raids = phone.locator(".section", has_text="Raids").first
    add(raids, "Add a vehicle", "Sledge 1")
    add(raids, "Add crew, driver first", "Driver 2")
    assert left(phone, "Command") == "0"
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    envelope = finish(phone)
    assert envelope.startswith("camp1.")
    club.write("turns/w01p1/orders/ann.sealed", envelope)
    club.run("resolve")
    orders = yaml.safe_load(club.read("turns/w01p1/orders/ann.yaml"))
    assert orders["raids"][0]["units"] == {"sledge-1": ["driver-2"]}


def test_design_a_car_and_buy_it_in_a_founding(phone, tmp_path):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "ann", "--bot", "rex")
    sit(phone, club, "ann")
    phone.get_by_label("Name", exact=True).fill("Angels")
    phone.click("summary:has-text('Your own designs')")
    add(phone, "Design a unit", "Car")
    phone.get_by_label("Name", exact=True).last.fill("Iron Brick")
    phone.get_by_label("Front", exact=True).fill("30")
    add(phone, "Add a weapon", "machine gun")
    phone.get_by_label("Cost, in dollars").fill("2099")
    assert "Its parts alone cost $2,100." in phone.inner_text("#problems")
    phone.get_by_label("Cost, in dollars").fill("5000")
    phone.get_by_label("How many to buy now").fill("2")
    phone.get_by_label("Its stat line").fill("Luxury, <b>heavy</b>\nchassis")
    assert left(phone, "Cash") == "$590,000"
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    club.write("organizations/ann.yaml", finish(phone))
    club.run("resolve")
    ann = club.state()["players"]["ann"]
    assert (ann["cash"], list(ann["units"])) == (590_000, ["iron-brick-1", "iron-brick-2"])
    catalog = (build(club) / "catalog.html").read_text(encoding="utf-8")
    assert "Luxury, &lt;b&gt;heavy&lt;/b&gt; chassis" in catalog


def test_the_form_carries_over_the_defence_that_the_draft_does(phone, played):
    sit(phone, played, "Saints")
    draft = yaml.safe_load(phone.input_value("#editor"))
    form = yaml.safe_load(finish(phone))
    assert draft["defend"].keys() == form["defend"].keys() != set()
    campaign = Campaign(Folder(played.folder), Problems())
    owed = drafts_of(campaign, "saints")[0].owed
    plans = [
        checking.check(campaign.game_state, owed, Source("", yaml.safe_dump(orders)))
        .preview[-1]
        .event.plan
        for orders in (draft, form)
    ]
    assert plans[0] == plans[1]


def play_at_random(page, club, windows, seed):
    """Play through the forms alone, and return the keys that were used."""
    keys = set()
    for _ in range(windows):
        campaign = Campaign(Folder(club.folder), Problems())
        site = build(club)
        for owed, draft in {draft.owed: draft for draft in drafts_of(campaign)}.items():
            page.goto((site / "desk" / Path(draft.path).name).with_suffix(".html").as_uri())
            seed += 7919
            files = page.evaluate(AT_RANDOM, {"seed": seed, "steps": 45})
            for text in files:
                problems = checking.check(
                    campaign.game_state, owed, Source(owed.path, text)
                ).problems
                assert not problems.errors, text
                assert not any("skipped" in problem.message for problem in problems), text
                keys.update(yaml.safe_load(text))
            club.write(owed.path, files[-1])
        club.run("check")
        club.run("resolve")
    return keys


def test_foundings_made_at_random_are_accepted(phone, tmp_path, fixed_seeds):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "ann", "bob", "--rule", "aircraft=yes")
    keys = play_at_random(phone, club, 2, seed=1)
    assert keys >= {"name", "about", "characters", "units", "defend"}


@pytest.mark.parametrize(("pace", "windows", "seed"), [("quick", 5, 4), ("full", 8, 2)])
def test_orders_and_reports_made_at_random_are_accepted(
    phone, played, fixed_seeds, pace, windows, seed
):
    played.edit(
        "campaign.yaml",
        "rules:\n",
        f"rules:\n  pace: {pace}\n  call_out_raids: 0\n  trading: yes\n",
    )
    keys = play_at_random(phone, played, windows, seed=seed)
    assert keys >= {"raids", "patrols", "defend", "repair", "sell", "call_outs", "units"}


def test_intercept_report_a_convoy_raid_and_jury_rig(phone, tmp_path, fixed_seeds):
    club = Club(tmp_path / "war")
    rules = ["pace=full", "battles=table", "detect_on=-9", "detect_fails_on=0"]
    options = [word for rule in rules for word in ("--rule", rule)]
    club.run("new", "--game", "roadwar", "--player", "ann", "bob", *options)
    founding = {
        "assets": dict.fromkeys(ASSETS, 1),
        "characters": {"ace": {"skills": {"driver": 0}}},
        "units": {"car": "sledge"},
    }
    for player in ("ann", "bob"):
        club.write(f"organizations/{player}.yaml", {"name": player, **founding})
        club.write(f"turns/w01p1/admin/{player}.yaml", {"pass": True})
    club.run("resolve")
    crew = {"units": {"car": "ace"}}
    raid = {"target": "bob", "asset": "supply", **crew}
    club.write("turns/w01p1/orders/ann.yaml", {"raids": [raid]})
    club.write("turns/w01p1/orders/bob.yaml", {"patrols": [crew]})
    club.run("resolve")

    def send(path):
        text = finish(phone)
        club.write(f"turns/{path}.yaml", text)
        club.run("resolve")
        return yaml.safe_load(text)

    sit(phone, club, "bob")
    phone.get_by_label("Patrol 1").select_option(label="ann, raiding Supply")
    assert send("w01p1/intercepts/bob") == {"intercepts": {1: "ann/supply"}}

    sit(phone, club, "bob")
    car = phone.locator(".post", has_text="Car, of bob")
    car.locator("summary").click()
    car.get_by_label("At the end").select_option(label="Withdrew")
    gun = car.get_by_role("group", name="Lost").get_by_label("gun")
    gun.fill(gun.get_attribute("max"))
    send("w01p1/battles/patrol-ann-bob-supply")

    sit(phone, club, "ann")
    phone.get_by_label("was halted").select_option(label="No")
    phone.get_by_label("was breached").select_option(label="No")
    assert phone.is_disabled("#finish")
    phone.get_by_label("Shots at the objective").fill("0")
    report = send("w01p1/battles/raid-ann-bob-supply")
    assert report == {"halted": False, "breached": False, "shots_at_objective": 0}

    sit(phone, club, "bob")
    phone.get_by_text("Shop", exact=True).click()
    add(phone, "Jury-rig a unit's weapons", "Car")
    add(phone, "Choose a weapon", "Jury-rig gun")
    club.write("turns/w01p2/admin/ann.yaml", {"pass": True})
    assert send("w01p2/admin/bob") == {"jury_rig": {"car": ["gun"]}}
