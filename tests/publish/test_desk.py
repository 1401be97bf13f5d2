from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from camp.engine.envelope import Envelope
from camp.engine.key import Key
from camp.engine.secrecy import opened_by
from camp.files.source import Source, is_tidy
from camp.forge.by_issue import SentFile, file_in
from camp.publish.desk import new_file_page
from tests.publish.desk_user import build, finish, sit

HUB, TEA = "https://github.com/club/war", "http://git.example:3000/forge/club/war"


def configure(club, **keys):
    lines = club.read("campaign.yaml").splitlines()
    kept = [line for line in lines if line.partition(":")[0] not in keys]
    club.write("campaign.yaml", "\n".join([*kept, *(f"{k}: {v}" for k, v in keys.items())]))


@pytest.fixture
def sealed(toy, key):
    configure(toy, secrecy="sealed", repository=HUB)
    toy.run("resolve", status=None)
    return toy


def link_of(page):
    url = urlsplit(page.get_attribute("#forge", "href"))
    return url.path, {name: values[0] for name, values in parse_qs(url.query).items()}


def issue_of(page):
    """The file that the referee would find in the issue that Send opens."""
    [body] = parse_qs(urlsplit(page.get_attribute("#issue", "href")).query)["body"]
    return file_in(body, 1)


@pytest.mark.parametrize(
    ("repository", "root", "url", "folder"),
    [
        (HUB, "/x/war", f"{HUB}/new/main", ""),
        (f"{HUB}.git", "/x/campaigns/one", f"{HUB}/new/main", "campaigns/one/"),
        (f"{HUB}/tree/trunk/a%20b/c/", "/x/campaigns/one", f"{HUB}/new/trunk", "a b/c/"),
        (f"{TEA}/", "/x/war", f"{TEA}/_new/main", ""),
        (f"{TEA}/src/branch/dev", "/x/campaigns/one", f"{TEA}/_new/dev", ""),
        ("https://me:word@github.com/club/war", "/x/war", f"{HUB}/new/main", ""),
    ],
)
def test_the_new_file_page_comes_from_the_repository(repository, root, url, folder):
    page = new_file_page(repository, Path(root))
    assert (page["url"], page["folder"]) == (url, folder)


@pytest.mark.parametrize(
    "repository",
    [None, "club/war", "git@github.com:club/war", "javascript://a/b/c", "https://[", "https://a/b"],
)
def test_only_a_web_address_makes_a_link(repository):
    assert new_file_page(repository, Path("/x")) is None


@pytest.mark.slow
def test_nothing_drafted_or_sent_reaches_the_desk(played):
    played.send("saints", "# the word is swordfish\npass: true\n")
    site = build(played)
    pages = [page.read_text(encoding="utf-8") for page in site.glob("desk/*.html")]
    assert sum("desk-data" in page for page in pages) == 3
    assert not any("swordfish" in page for page in pages)
    assert sum("This is already in" in page for page in pages) == 1


def test_an_envelope_from_the_editor_opens_and_has_a_receipt(phone, sealed, key):
    sit(phone, sealed, "chest")
    phone.fill(
        "#editor", "\ufeff# cafe\u0301 🏴 </textarea>\n" + phone.input_value("#editor") + "\n"
    )
    phone.reload()
    content = finish(phone)
    envelope = Envelope.parse(content)
    _, text = envelope.open(Key(key).derive(envelope.address.campaign, "envelopes"))
    assert text.startswith("# This file is for: t01 bury\n# café 🏴 </textarea>\n")
    assert is_tidy(text)

    path, query = link_of(phone)
    assert path == "/club/war/new/main"
    assert query["filename"].startswith("inbox/")
    assert query["value"] == content
    assert issue_of(phone) == SentFile(None, content)
    with phone.expect_download() as download:
        phone.click("#receipt")
    assert download.value.suggested_filename == "t01-bury-red.receipt"
    receipt = Source("", Path(download.value.path()).read_text(encoding="utf-8"))
    assert opened_by(receipt, Source("", content)).source.text == text

    phone.fill("#editor", "other")
    assert phone.is_hidden("#ready")
    finish(phone)
    assert link_of(phone)[1]["filename"] != query["filename"]


def test_a_desk_with_no_engine_says_when_it_is_out_of_date(browser, toy):
    phone = browser.new_page()
    configure(toy, repository=HUB, deadline="3d")
    toy.run("resolve")
    site = build(toy)
    phone.route(
        "http://127.0.0.1/**", lambda r: r.fulfill(path=site / urlsplit(r.request.url).path[1:])
    )
    phone.goto("http://127.0.0.1/desk/t01-bury-red.html")
    finish(phone)
    assert phone.is_hidden("#stale")
    phone.clock.set_fixed_time("2099-01-01")
    phone.reload()
    assert "deadline has passed" in phone.inner_text("#stale")
    toy.run("resolve", "--close")
    build(toy)
    phone.click("#finish")
    phone.locator("#stale", has_text="the campaign has moved on").wait_for()
    assert phone.is_hidden("#ready")
    phone.close()


def test_nothing_can_be_typed_before_the_script_that_would_replace_it(phone, toy):
    desk = min(build(toy).glob("desk/*.html")).as_uri()
    phone.route("**/desk.js", lambda route: route.abort())
    phone.goto(desk)
    assert not phone.is_editable("#editor")
    phone.unroute("**/desk.js")
    phone.reload()
    assert phone.is_editable("#editor")


def test_a_browser_that_cannot_seal_offers_nothing(phone, sealed):
    phone.add_init_script("crypto.subtle.generateKey = async () => { throw new Error(); };")
    sit(phone, sealed, "chest")
    phone.click("#finish")
    phone.get_by_text("cannot seal").wait_for()
    assert phone.is_hidden("#ready")
    assert not phone.input_value("#output")


def test_nothing_is_sealed_before_the_campaign_starts(phone, toy):
    configure(toy, secrecy="sealed")
    sit(phone, toy, "chest")
    assert phone.is_disabled("#finish")
    assert "until the host has started" in phone.inner_text("#problems")


def test_a_plain_file_goes_to_its_own_path_unless_it_is_too_long(phone, toy):
    configure(toy, repository=TEA)
    sit(phone, toy, "chest")
    content = finish(phone)
    assert link_of(phone) == (
        "/forge/club/war/_new/main/turns/t01/bury",
        {"value": content},
    )
    assert "Give the file the name red.yaml." in phone.text_content("#forge-advice")
    assert issue_of(phone) == SentFile("turns/t01/bury/red.yaml", content)
    phone.fill("#editor", "#" * 3000)
    finish(phone)
    assert link_of(phone)[1] == {}
    assert "too long for a link" in phone.inner_text("#advice")


def test_with_no_repository_the_file_is_downloaded_for_the_host(phone, toy):
    sit(phone, toy, "chest")
    content = finish(phone)
    assert "camp send --as red t01-bury-red.yaml" in phone.inner_text("#advice")
    with phone.expect_download() as download:
        phone.click("#download")
    assert download.value.suggested_filename == "t01-bury-red.yaml"
    assert Path(download.value.path()).read_text(encoding="utf-8") == content


def test_copy_puts_the_envelope_on_the_clipboard(phone, sealed):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    sit(phone, sealed, "chest")
    content = finish(phone)
    phone.click("#copy")
    phone.get_by_text("Copied.").wait_for()
    assert phone.evaluate("navigator.clipboard.readText()") == content


def test_share_hands_the_envelope_to_the_phone(phone, sealed):
    # Headless Chromium has no share sheet, so this stands in for it.
    phone.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    sit(phone, sealed, "chest")
    content = finish(phone)
    phone.click("#share")
    assert phone.evaluate("window.shared") == {"text": f"```\n{content}```"}
