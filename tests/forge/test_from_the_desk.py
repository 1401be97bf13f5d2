import pytest

from tests.club import Club
from tests.publish.desk_user import finish, sit

pytestmark = pytest.mark.slow


def test_a_player_with_no_terminal_founds_through_a_real_gitea(
    gitea, browser, tmp_path, key, monkeypatch, no_tokens
):
    host, player = gitea.user("marshal"), gitea.user("desk-driver")
    url = host.create_repo("desk")
    club = Club(tmp_path / "war")
    seats = ["--player", f"red={player.login}", "--bot", "foe"]
    club.run("new", "--game", "roadwar", "--secrecy", "sealed", *seats)
    club.edit("campaign.yaml", "secrecy", f"repository: {url}\nsecrecy")
    club.run("resolve")
    git = host.git(club.folder)
    for command in (
        "init",
        "add .",
        "commit -m start",
        f"remote add origin {url}",
        "push origin main",
    ):
        git(*command.split())
    host.wait_for_content("marshal", "desk")

    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        sit(page, club, "red")
        page.get_by_label("Name", exact=True).fill("The Red Line")
        finish(page)
        link = page.get_attribute("#forge", "href")
        gitea.log_in(page, player.login)
        page.goto(link)
        page.get_by_role("button", name="Fork Repository").click()
        page.wait_for_selector(".monaco-editor")
        page.locator("#file-name").press_sequentially("mine")
        page.click("#commit-button")
        page.wait_for_url("**/compare/**")
    branch = f"{player.login}-patch-1"
    player.open_pull_request("marshal", "desk", branch)

    monkeypatch.setenv("CAMP_TOKEN", host.token)
    club.run("referee")
    assert club.state()["players"]["red"]["name"] == "The Red Line"
