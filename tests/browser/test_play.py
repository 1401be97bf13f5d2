"""Play now."""

import zipfile

import pytest
from playwright.sync_api import expect

from camp.files.zips import files_under, zip_of
from tests.browser.player import GAMES, checked, start_from
from tests.club import Club, run
from tests.publish.desk_user import add


@pytest.fixture
def lobby(played, publish, phone):
    phone.goto(publish(played))
    phone.get_by_role("link", name="Play now").click()
    phone.wait_for_selector("#lobby[data-loaded]")
    return phone


def frame(page):
    return page.frame_locator("#page")


def shows(page, path):
    page.wait_for_selector(f"#table:visible #page[data-path*='{path}']")
    page.wait_for_function("document.getElementById('told').textContent !== 'Playing…'")


def start(page, game="roadwar", rules=None):
    page.check(f"input[value={game}]")
    if rules:
        page.click("#setup summary")
        page.fill("#rules", f"{page.input_value('#rules')}\n{rules}")
    page.click("#start")
    page.wait_for_selector("#table:visible #page[data-path]")


def play_it(page):
    checked(frame(page))
    page.evaluate("delete document.getElementById('page').dataset.path")
    frame(page).locator("#finish").click()
    shows(page, ".html")


def found(page, name="The Rats"):
    start_from(frame(page), "Road gang")
    frame(page).get_by_label("Name", exact=True).fill(name)
    play_it(page)


def exported(page, folder):
    with page.expect_download() as saved:
        page.click("#export")
    saved.value.save_as(file := folder / saved.value.suggested_filename)
    return file


def raid(page):
    desk = frame(page)
    checked(desk)
    if desk.locator("#starts button").count():
        desk.locator("#starts button").last.click()
    targets = desk.get_by_label("Add a raid").locator("option:enabled").all_text_contents()
    if targets[1:]:
        add(desk, "Add a raid", targets[1])
        for button in desk.get_by_role("button", name="Choose for me").all()[:1]:
            button.click()
        checked(desk)
        if desk.locator("#finish").is_disabled():  # no vehicle or no Command is left
            desk.get_by_role("button", name=f"Remove {targets[1].partition(':')[0]}:").last.click()


def test_a_whole_road_war_with_the_network_cut(lobby, publish, tmp_path):
    lobby.context.set_offline(True)
    publish.server.show({})
    start(lobby)
    found(lobby)
    turns = 0
    while "how it ended" not in lobby.inner_text("#next"):
        lobby.click("#next .primary")
        shows(lobby, "desk/")
        raid(lobby)
        play_it(lobby)
        turns += 1
    assert turns == 12 or "The Rats" in frame(lobby).locator("main").inner_text()
    lobby.click("#next .primary")
    shows(lobby, "index.html")
    expect(frame(lobby).locator(".victory")).to_be_visible()

    frame(lobby).get_by_role("link", name="Battles", exact=True).click()
    shows(lobby, "battles")
    frame(lobby).locator("main a[href*='battles/']").first.click()
    shows(lobby, "battles/")
    expect(frame(lobby).get_by_role("button", name="Play", exact=True)).to_be_visible()

    file = exported(lobby, tmp_path)
    assert "The record holds" in run("verify", file).stdout
    zipfile.ZipFile(file).extractall(tmp_path / "again")
    assert Club(tmp_path / "again").state()["finished"]


@pytest.mark.parametrize("game", GAMES[1:])
def test_each_smaller_game_starts_and_plays_a_turn(game, lobby, tmp_path):
    start(lobby, game)
    for _ in range(2 if game == "starship" else 3):  # a fleet may not outlast its first round
        if "desk/" not in lobby.get_attribute("#page", "data-path"):
            lobby.locator("#next button").first.click()
            shows(lobby, "desk/")
        checked(desk := frame(lobby))
        if game == "hexwar":
            desk.locator("#unit").select_option(index=1)
            desk.locator("#hex").select_option(index=1)
        elif desk.locator("#finish").is_disabled():
            desk.locator("#to-editor").click()
            desk.locator("#use-draft").click()
        play_it(lobby)
    if game == "hexwar":
        lobby.get_by_role("button", name="End ").click()
        shows(lobby, "turns/")
    assert "window" in run("verify", exported(lobby, tmp_path)).stdout


def test_a_device_goes_round_and_keeps_no_orders_for_the_next_to_read(lobby):
    lobby.locator("#seats select").nth(1).select_option("")
    start(lobby)
    lobby.get_by_role("button", name="Red: ").click()
    shows(lobby, "red")
    found(lobby)
    assert lobby.inner_text("#told") == "That is in. Pass this to Blue."
    assert "Rats" not in frame(lobby).locator("main").inner_text()
    assert "Rats" not in lobby.evaluate("JSON.stringify(localStorage)")


def test_a_campaign_is_kept_and_opens_again_offline_but_not_in_two_tabs(lobby, publish):
    start(lobby)
    found(lobby)
    other = lobby.context.new_page()
    other.goto(lobby.url)
    other.locator("#saves button").first.click()
    expect(other.locator("#news")).to_contain_text("open in another tab")
    other.close()
    lobby.context.set_offline(True)
    publish.server.show({})
    publish.server.socket.close()
    lobby.reload()
    lobby.locator("#saves button", has_text="Week 1, period 1").click()
    shows(lobby, "desk/w01p1")
    assert "The Rats" in frame(lobby).locator("h1").inner_text()


def test_a_zip_from_a_repository_opens_and_carries_on_there(lobby, played, tmp_path):
    played.write("templates/site/base.html", "<script>parent.wasRun = true</script>")
    files = {f"war-main/campaigns/one/{p}": c for p, c in files_under(played.folder).items()}
    for content, words in ((b"PK", "not a zip"), (zip_of({"a.txt": b""}), "holds no campaign")):
        lobby.set_input_files("#zip", {"name": "a.zip", "mimeType": "", "buffer": content})
        expect(lobby.locator("#news")).to_contain_text(words)
        lobby.wait_for_function("!document.getElementById('zip').value")
    lobby.set_input_files("#zip", {"name": "b.zip", "mimeType": "", "buffer": zip_of(files)})
    shows(lobby, "index.html")
    lobby.get_by_role("button", name="The Rust Saints: orders").click()
    shows(lobby, "saints")
    play_it(lobby)
    assert not lobby.evaluate("window.wasRun")
    zipfile.ZipFile(exported(lobby, tmp_path)).extractall(tmp_path / "again")
    again = Club(tmp_path / "again")
    again.run("resolve", "--close")
    assert again.state()["turn"] == "w02p2" and "Defence" in again.run("log").stdout


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); return {} }",
    ],
    ids=["refused", "full"],
)
def test_storage_that_fails_is_told_and_the_zip_has_everything(fault, lobby, tmp_path):
    lobby.evaluate(f"() => {{ {fault} }}")
    start(lobby)
    found(lobby)
    assert "Save a zip" in lobby.inner_text("#unsaved") and lobby.is_visible("#unsaved")
    file = exported(lobby, tmp_path)
    assert b"The Rats" in zipfile.ZipFile(file).read("organizations/red.yaml")
    run("verify", file)


def test_a_wrong_start_is_told_in_words(lobby):
    lobby.locator("#seats input").nth(1).fill("red")
    lobby.click("#start")
    expect(lobby.locator("#news")).to_contain_text("is used twice")
    lobby.locator("#seats input").nth(1).fill("Zoë")
    lobby.click("#setup summary")
    lobby.fill("#rules", "week: 3")
    lobby.click("#start")
    expect(lobby.locator("#news")).to_contain_text("did you mean 'weeks'")
