"""Old links, old files, second sendings and returned envelopes, at the desks of every game."""

import re

import pytest

from camp.engine.envelope import Envelope
from camp.engine.key import Key
from tests.club import Club
from tests.games.hexwar.table import War
from tests.games.starship.bridge import begun
from tests.publish.desk_user import build, download, finish, sit
from tests.publish.test_site import HOSTILE, Page, forwards

pytestmark = pytest.mark.slow

SEALING = ["roadwar", "starship", "convoy", "skirmish", "league"]
EXAMPLES = ["dust-bowl", "glotz", "hollow-king", "regina-gap", "saltmarsh", "vale-of-orsk"]


def new(tmp_path, game, *options):
    club = Club(tmp_path / "war")
    club.run("new", "--game", game, *options, "--player", "ann", "bob")
    club.run("resolve", status=None)
    return club


def play(club):
    """Everyone who is awaited sends the draft as it comes."""
    for player in {waiting["player"] for waiting in club.state()["waiting"]}:
        club.run("draft", "--as", player)
        club.run("send", "--as", player, status=None)
    club.run("resolve", "--close")


def at_orders(tmp_path, game):
    """A sealed campaign with its first turn's orders open."""
    club = new(tmp_path, game, "--secrecy", "sealed")
    while club.state()["turn"] == "setup":
        play(club)
    return club


def sit_as(page, club, player="ann"):
    [desk] = [file for file in build(club).glob(f"desk/*-{player}.html") if not forwards(file)]
    page.goto(desk.as_uri())
    page.wait_for_selector("#sending")


def opened(text, key):
    envelope = Envelope.parse(text)
    return envelope.open(Key(key).derive(envelope.address.campaign, "envelopes"))[1]


def start_again(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#reset")


def words(file):
    return " ".join(Page(file).text.split())


def return_envelope(club, envelope):
    club.write(f"turns/{club.state()['turn']}/orders/ann.sealed", envelope)
    club.run("resolve", status=None)
    assert club.headers()[-1]["kind"] == "return"
    [returned] = club.headers()[-1]["returned"].values()
    return returned


@pytest.mark.parametrize("game", SEALING)
def test_a_download_says_its_turn_in_its_text_and_its_name(phone, tmp_path, key, game):
    club = at_orders(tmp_path, game)
    turn = club.state()["turn"]
    label = f"# This file is for: {turn} orders\n"
    sit_as(phone, club)
    file = download(phone, club)
    assert file.name == f"{turn}-orders-ann.sealed"
    assert opened(file.read_text(encoding="utf-8"), key).startswith(label)
    assert phone.inner_text("#advice").endswith(f"camp send --as ann {file.name}")
    club.run("send", "--as", "ann", file)

    phone.click("#to-editor")
    for text in ("pass: true\n", f"pass: true\n{label.upper()}", "```yaml\npass: true\n```"):
        phone.fill("#editor", text)
        assert opened(finish(phone), key) == f"{label}pass: true\n"
    for other in ("t99 orders", f"{turn} admin"):
        phone.fill("#editor", f"{label}pass: true\n# This file is for: {other}")
        assert phone.is_disabled("#finish")
        assert f"written for {other}, and this desk is for {turn}" in phone.inner_text("#problems")


def test_last_hours_move_is_refused_in_this_hour(phone, tmp_path):
    war = War.start(tmp_path / "war")
    sit(phone, war, "Ann")
    phone.select_option("#unit", index=1)
    phone.select_option("#hex", index=1)
    file = download(phone, war)
    serial = re.fullmatch(r"t01-move-ann-(\w{6})\.yaml", file.name)[1]
    assert file.read_text(encoding="utf-8").startswith(f"# This file is for: t01 move {serial}\n")
    war.run("resolve", "--close")
    assert "written for t01 move" in war.refused("send", "--as", "ann", file)


def test_a_hit_counts_once_until_it_is_written_again(phone, tmp_path):
    def report_a_hit():
        phone.get_by_label("What happened").select_option("A hit")
        phone.get_by_label("Your hit on").select_option(index=1)
        phone.get_by_label("Damage dice").fill("8")
        phone.get_by_label("Sweep dice").fill("5, 1")
        return download(phone, club)

    club = begun(tmp_path / "war", "--rule", "battles=table")
    sit(phone, club, "Ann")
    first = report_a_hit()
    club.run("send", "--as", "ann", first)
    sit(phone, club, "Ann")
    phone.click("#to-editor")
    phone.click("#to-form")
    assert download(phone, club) == first
    phone.click("#to-editor")
    assert download(phone, club) == first
    assert "made already" in club.refused("send", "--as", "ann", first)

    assert "press “Start again”" in phone.inner_text("#sending")
    start_again(phone)
    phone.click("#to-form")
    second = report_a_hit()
    club.run("send", "--as", "ann", second)
    phone.get_by_label("Damage dice").fill("9")
    phone.get_by_label("Damage dice").fill("8")
    assert len({first, second, download(phone, club)}) == 3


@pytest.mark.parametrize("game", [*SEALING, "hexwar"])
def test_a_closed_desk_leads_to_the_open_one_with_no_javascript(browser, tmp_path, game):
    club = new(tmp_path, game)
    seen = set()
    for _ in range(2):
        seen |= {file for file in build(club).glob("desk/*.html") if not forwards(file)}
        play(club)
    home = build(club)
    open_now = {file for file in home.glob("desk/*.html") if not forwards(file)}
    assert len(seen - open_now) >= 3
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        for old in seen - open_now:
            [current] = [file for file in open_now if file.name.endswith(old.name[-9:])]
            page.goto(old.as_uri(), wait_until="commit")
            page.wait_for_url(current.as_uri())
            assert old.stat().st_size < 600


@pytest.mark.parametrize("example", EXAMPLES)
def test_in_a_finished_campaign_every_desk_says_that_it_is_over(phone, tmp_path, example):
    home = build(Club.copy_of(example, tmp_path / example))
    phone.goto(max(home.glob("desk/*.html")).as_uri(), wait_until="commit")
    phone.wait_for_url((home / "desk.html").as_uri())
    assert "The campaign is over" in phone.inner_text("main")
    assert "Desk" not in phone.text_content("nav")


def test_with_two_desks_open_or_none_an_old_link_leads_to_the_list(route_9):
    def leads_to(name):
        return dict(Page(build(route_9) / f"desk/{name}.html").attributes)["href"]

    reports = {file: file.read_bytes() for file in route_9.folder.glob("turns/w01p1/battles/*")}
    for file in reports:
        file.unlink()
    route_9.run("resolve")
    assert leads_to("w01p1-orders-jackals") == "../desk.html", "they are not in the patrol's battle"

    patrol = min(reports)
    patrol.write_bytes(reports[patrol])
    route_9.run("resolve")
    closed = f"w01p1-{patrol.stem}-saints"
    assert leads_to(closed) == "../desk.html", "they have three raids to report"
    assert leads_to("w01p1-orders-jackals") == "w01p1-raid-jackals-saints-supply-jackals.html"

    for file, content in reports.items():
        file.write_bytes(content)
    route_9.run("resolve")
    assert leads_to(closed) == "w02p1-orders-saints.html"


@pytest.mark.parametrize("game", SEALING)
def test_a_returned_envelope_is_shown_with_its_lines_at_fault(phone, tmp_path, key, game):
    club = at_orders(tmp_path, game)
    sit_as(phone, club)
    phone.click("#to-editor")
    phone.fill("#editor", f"# {HOSTILE}\nswordfish: 1\n\nmarlin: 2\n")
    envelope = finish(phone)
    phone.click("#to-editor")
    finish(phone)  # the same text, in an envelope that is never sent
    assert return_envelope(club, envelope)["lines"] == [3, 5]

    sit_as(phone, club)
    home, fault = build(club), "Lines 3 and 5 of what was sealed have problems."
    assert f"Returned {fault}" in words(home / "index.html").partition("Waiting for")[2]
    assert "Returned" in words(home / "desk.html") and "Sent" not in words(home / "desk.html")
    assert b"swordfish" not in b"".join(Club(home).snapshot().values())
    assert fault in phone.inner_text("#returned") and "already in" not in phone.inner_text("main")
    assert phone.locator("#lines mark").all_inner_texts() == ["swordfish: 1", "marlin: 2"]
    assert phone.locator("#lines [data-line='2']").inner_text() == f"# {HOSTILE}"
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360

    phone.fill("#editor", "pass: true\n\n\n# mended")
    file = download(phone, club)
    assert not phone.locator("#lines mark").count()
    assert "not the envelope that was returned" in phone.inner_text("#returned")
    start_again(phone)
    phone.reload()
    assert phone.is_hidden("#made") and "has no copy" in phone.inner_text("#returned")
    assert "mended" not in phone.evaluate("JSON.stringify(localStorage)")
    club.run("send", "--as", "ann", file)
    assert "Returned" not in words(build(club) / "index.html") + words(home / "desk.html")


def test_a_player_who_used_the_form_sees_the_line_at_fault(phone, tmp_path, key, axe):
    club = at_orders(tmp_path, "convoy")
    sit_as(phone, club)
    phone.get_by_label("Fly").first.select_option(label="Go to a point")
    phone.get_by_label("Inches across").fill("900, 20")
    return_envelope(club, finish(phone))
    sit_as(phone, club)
    assert "900, 20" in phone.inner_text("#lines mark")
    for scheme in ("light", "dark"):
        phone.emulate_media(color_scheme=scheme)
        phone.evaluate(axe)
        assert not phone.evaluate("axe.run('#returned, #made', {preload: false})")["violations"]


def test_an_envelope_that_does_not_open_is_returned_with_the_reason(tmp_path, key):
    club = at_orders(tmp_path, "roadwar")
    return_envelope(club, "not an envelope\n")
    for page in ("index.html", "desk/w01p1-orders-ann.html"):
        assert "This is not an envelope" in words(build(club) / page)


def test_an_envelope_from_before_an_amendment_is_asked_for_again(tmp_path, key):
    club = at_orders(tmp_path, "roadwar")
    club.send("ann", "pass: true")
    club.run("amend", club.write("../fix.yaml", {"why": "A fine.", "ann": {"cash": -1}}))
    home = build(club)
    assert "Send again It was sealed before an amendment." in words(home / "index.html")
    assert "Send again" in words(home / "desk.html") and "Sent" not in words(home / "desk.html")
    desk = words(home / "desk/w01p1-orders-ann.html")
    assert "Please send this again." in desk and "already in" not in desk
    club.send("ann", "pass: true # again")
    assert "Send again" not in words(build(club) / "index.html") + words(home / "desk.html")


def test_a_missed_founding_can_still_be_sent(phone, tmp_path):
    club = new(tmp_path, "roadwar")
    play(club)
    club.run("join", "cat")
    club.run("resolve", "--close")
    home = build(club)
    waiting, _, rest = words(home / "index.html").partition("Can still be sent")
    assert "Cat" not in waiting.partition("Waiting for")[2] and "Cat: organization" in rest
    sit(phone, club, "Can still be sent")
    assert "you can still send it" in phone.inner_text("main")
    phone.click("#to-editor")
    club.run("send", "--as", "cat", download(phone, club))
    assert "Can still be sent" not in words(build(club) / "index.html") + words(home / "desk.html")


def test_the_first_report_of_a_battle_stands(phone, route_9):
    report = min(route_9.folder.glob("turns/w01p1/battles/raid-*"))
    first = report.read_text(encoding="utf-8")
    report.unlink()
    route_9.run("resolve")
    route_9.write(report, first)
    phone.goto((build(route_9) / f"desk/w01p1-{report.stem}-saints.html").as_uri())
    assert "the first report stands" in phone.inner_text(".notice:visible")
    assert "replaces it" not in phone.inner_text("main")

    phone.click("#passing summary")
    phone.fill("#passed", first)
    assert finish(phone) == first.rstrip() + "\n", "what is passed on gets no label"
    phone.fill("#passed", "")
    phone.click("#to-editor")
    phone.fill("#editor", first.replace("objective: 2", "objective: 3"))
    file = download(phone, route_9)
    assert phone.inner_text("#advice").endswith(f"camp send --replace --as saints {file.name}")
    assert "is in already" in route_9.refused("send", "--as", "saints", file)
    route_9.run("send", "--replace", "--as", "saints", file)
    assert "objective: 3" in report.read_text(encoding="utf-8")
