"""The desk, with the engine."""

import re

import pytest
from playwright.sync_api import expect

from camp.files.writing import as_yaml
from camp.games.roadwar.drafting import samples
from camp.games.roadwar.model.plans import Plan
from camp.session import playing
from camp.session.opening import reading
from tests.browser.player import (
    bots_files,
    checked,
    go_to_desk,
    new,
    start_from,
    type_in,
)
from tests.publish.desk_user import add, download, finish

RAID = """\
raids:
  - target: militia
    asset: supply
    units: {zap-1: driver-1}
"""


@pytest.fixture
def desk(played, publish, phone):
    """The Saints' desk on a market day."""
    go_to_desk(phone, publish(played), played, "saints")
    return phone


def section(page, name):
    found = page.locator(
        "#form details.section", has=page.locator(f"summary:text-matches('^{name}')")
    )
    found.first.evaluate("element => element.open = true")
    return found.first


def test_a_founding_takes_eight_taps(tmp_path, publish, phone):
    club = new(tmp_path / "war", "roadwar")
    phone.goto(publish(club) + "war/index.html")
    taps = [
        phone.get_by_role("link", name="Desk", exact=True).click,
        phone.locator(".desks a").first.click,
        phone.locator("#starts button").first.click,
        lambda: phone.get_by_label("Name", exact=True).fill("The Rats"),
        phone.locator("#to-end").click,
        phone.locator("#finish").click,
    ]
    for tap in taps:
        tap()
    phone.wait_for_selector("#ready")
    club.run("send", "--as", "red", download(phone, club))  # the seventh
    assert "The Rats" in club.read("organizations/red.yaml")


def test_last_periods_orders_with_a_new_raid_take_twelve_taps(tmp_path, publish, phone):
    club = new(tmp_path / "war", "roadwar")
    for player in ("red", "blue"):
        playing.play(club.folder, player, bots_files(club, player, [0])[1][0])
    with reading(club.folder) as campaign:
        org = campaign.state.organizations["red"]
        idle = samples.idle(campaign.state, org, Plan(), [], [])
    patrol = {"units": dict([*idle.raid.items()][:1])}
    playing.play(club.folder, "red", as_yaml({"patrols": [patrol]}))
    playing.play(club.folder, "blue", "pass: yes")

    go_to_desk(phone, publish(club), club, "red")  # two taps
    start_from(phone, "As last period")  # three
    add(phone, "Add a raid", campaign.state.organizations["blue"].name)  # five
    phone.get_by_role("button", name="Choose for me").click()  # six
    club.run("send", "--as", "red", download(phone, club))  # eight
    sent = club.read("turns/w01p2/orders/red.yaml")
    assert "patrols:" in sent and "target: blue" in sent


def test_the_form_gives_a_mission_to_what_it_buys(desk, played):
    add(section(desk, "Market"), "Buy a unit", "Gnat")
    checked(desk)
    add(section(desk, "Scouts"), "Add a vehicle", "Gnat 1")
    crew = section(desk, "Scouts").get_by_label("Add crew, driver first").last
    crew.select_option(label=crew.locator("option:enabled").last.text_content())
    checked(desk)
    desk.reload()  # before the engine is back, the draft still has the unit that only it knew of
    assert "Gnat 1" in section(desk, "Scouts").inner_text()
    played.run("send", "--as", "saints", download(desk, played))
    assert re.search(
        r"scouts:\n  units:\n    gnat-1:", played.read("turns/w02p1/orders/saints.yaml")
    )


def test_a_problem_stands_at_its_field_with_its_rule_and_stops_the_sending(desk):
    add(section(desk, "Market"), "Buy a unit", "Leviathan")
    checked(desk)
    fault = section(desk, "Market").locator(".from-engine.error")
    assert "there is no debt" in fault.inner_text()
    assert fault.locator("a").get_attribute("href").endswith("rules.html#RW-12")
    assert desk.is_disabled("#finish") and desk.locator("#totals .lost").count() == 1


def test_a_clash_names_both_of_its_sides(desk):
    type_in(desk, RAID + "defend: {repair: {units: {zap-2: driver-1}}}")
    desk.click("#to-form")
    expect(desk.locator("#form-pane")).to_be_visible(timeout=60_000)
    checked(desk)
    said = desk.inner_text("#problems")
    assert re.search(r"Defence › Repair 1.*is also under Raids › .*Zap 1", said), said


def test_the_editor_shows_the_forms_orders_and_keeps_comments_until_the_form_changes(desk):
    add(section(desk, "Market"), "Buy a unit", "Gnat")
    desk.click("#to-editor")
    text = desk.input_value("#editor")
    assert "design: gnat" in text and "defend:" in text
    type_in(desk, text + "# mine\n")
    desk.click("#to-form")
    expect(desk.locator("#form-pane")).to_be_visible(timeout=60_000)
    desk.click("#to-editor")
    assert desk.input_value("#editor").endswith("# mine\n")


def test_what_the_form_cannot_show_is_named_and_kept(desk):
    type_in(desk, RAID.replace("zap-1", "zeppelin"))
    with desk.expect_event("dialog") as asked:
        desk.evaluate("setTimeout(() => document.getElementById('to-form').click())")
    assert "under “raids”" in asked.value.message
    asked.value.dismiss()
    assert "zeppelin" in desk.input_value("#editor") and desk.is_hidden("#form-pane")


def test_odds_against_what_is_known_and_against_a_guess(desk):
    type_in(desk, RAID)
    desk.click("#try")
    expect(desk.locator("#chances")).to_contain_text("the last known defence")
    assert re.search(r"succeeds +\d+%", desk.text_content("#chances"))
    desk.click("#guessing summary")
    desk.select_option("#rival", index=1)
    desk.click("#try")
    expect(desk.locator("#chances")).to_contain_text("the defence that you gave")


def test_a_draft_is_shared_with_a_second_tab_and_opens_with_no_network(desk, publish):
    other = desk.context.new_page()
    other.goto(desk.url)
    type_in(desk, RAID)
    expect(other.locator("#editor")).to_have_value(RAID)
    other.close()
    desk.context.set_offline(True)
    publish.server.show({})
    publish.server.socket.close()
    desk.reload()
    checked(desk)
    assert desk.input_value("#editor") == RAID and "Zap 1" in desk.inner_text("#preview")


def test_a_draft_survives_the_start_and_what_was_sealed_can_be_read_back(
    tmp_path, publish, phone, key
):
    club = new(tmp_path / "war", "roadwar")
    club.edit("campaign.yaml", "secrecy: open", "secrecy: sealed")
    go_to_desk(phone, publish(club), club, "red")
    start_from(phone, "Road gang")
    phone.get_by_label("Name", exact=True).fill("The Rats")
    club.run("resolve")
    go_to_desk(phone, publish(club), club, "red")
    assert finish(phone).startswith("camp1.")
    phone.reload()
    phone.click("#made summary")
    assert "The Rats began with" in phone.inner_text("#made")


def test_the_desk_works_while_the_engine_loads_and_if_it_never_does(played, publish, phone):
    address = publish(played)
    files = publish.server.site[0]
    publish.server.show({path: c for path, c in files.items() if not path.endswith(".wasm")})
    phone.goto(f"{address}route-9/desk/w02p1-orders-saints.html")
    expect(phone.locator("#verdict")).to_contain_text("cannot be checked here")
    assert "defend:" in finish(phone)


def test_storage_that_is_refused_is_told_and_nothing_is_lost(played, publish, phone):
    phone.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    go_to_desk(phone, publish(played), played, "saints")
    type_in(phone, RAID)
    assert "storage is full or switched off" in phone.inner_text("#unkept")
    assert RAID in finish(phone)


def test_reading_pages_never_load_the_engine_and_the_dice_page_verifies(played, publish, phone):
    address, asked = publish(played), []
    phone.context.on("request", lambda request: asked.append(request.url))
    for page in ("", "route-9/", "route-9/desk.html", "route-9/rules.html", "route-9/dice.html"):
        phone.goto(address + page, wait_until="load")
    assert not [url for url in asked if "/engine/" in url or url.endswith(".zip")]
    phone.click("#verify")
    expect(phone.locator("#verified")).to_contain_text("Verified")
    assert (
        played.run("verify").stdout.splitlines() == phone.locator("#verified li").all_inner_texts()
    )

    played.edit("turns/w01p1/orders/saints.yaml", "asset:", "asset: ")
    phone.goto("about:blank")
    phone.goto(f"{publish(played)}route-9/dice.html")
    phone.click("#verify")
    expect(phone.locator("#verified")).to_contain_text("does not hold")
    assert "changed after it was resolved" in phone.inner_text("#verified")
