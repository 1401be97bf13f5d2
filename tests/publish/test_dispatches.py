"""Players' stories: what is shown of them, and what is said of their faults."""

import os
import re
import struct
import subprocess
import zlib
from datetime import datetime
from pathlib import PurePosixPath
from urllib.parse import unquote

import pytest

from camp.engine.campaign import Campaign
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.forge.git import Git
from camp.publish import dispatches, pictures
from tests.club import Club, link

HOSTILE = """</title><script>alert(1)</script>"><img src=x onerror="alert(1)">{{ 7*7 }}"""


def png(width=1, height=1, pixels=None):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    head = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((width + 1) * height) if pixels is None else pixels)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (head, pixels, b"IEND")))


def send(club, name, content):
    file = club.write(f"dispatches/red/{name}", "")
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def saved(file, day):
    seconds = datetime.fromisoformat(f"{day}T12:00Z").timestamp()
    os.utime(file, (seconds, seconds))


def gather(club):
    campaign = Campaign(Folder(club.folder), Problems())
    found = dispatches.gather(campaign, take=pictures.published)
    assert not campaign.problems.errors
    return found, "\n".join(map(str, campaign.problems))


def built(club):
    """The campaign's part of its site. `warnings` has what the build said."""
    site = Club(club.folder.with_name("site") / club.folder.name)
    site.warnings = club.run("build", "--out", site.folder.parent).stderr
    return site


def test_a_dispatch_gets_a_page_a_listing_and_a_preview(played, tmp_path):
    played.write("campaign.yaml", played.read("campaign.yaml") + "site: https://club.example/war\n")
    story = "---\ngame: Chess\ndate: 2027-03-04\n---\n# Mate\n\nWe *won*.\n\n![A board](b.png)"
    played.write("dispatches/militia/chess.md", story).with_name("b.png").write_bytes(png())
    site = Club(tmp_path / "site")
    assert not played.run("build", "--out", site.folder).stderr
    page = site.read("route-9/dispatches/militia/chess.html")
    assert "<h1>Mate</h1>" in page and "Chess · " in page and "4 March 2027" in page
    assert '<meta property="og:description" content="We won.">' in page
    photo = re.search(r'og:image" content="https://club.example/war/(.*?)"', page)[1]
    assert site.snapshot()[photo].startswith(b"\x89PNG")
    assert f'src="{PurePosixPath(photo).name}"' in page and 'alt="A board"' in page
    assert 'href="dispatches/saints/terms.html"' in site.read("route-9/dispatches.html")
    assert "turns/w01p2.html" in site.read("route-9/dispatches/saints/terms.html")


def test_with_none_there_is_no_page(toy, tmp_path):
    toy.run("build", "--out", tmp_path / "site")
    assert not any("island/dispatches" in path for path in Club(tmp_path / "site").snapshot())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_story_from_notepad_reads_the_same(toy, encoding):
    send(toy, "a.MD", "---\r\nTitle: “Война”\r\n---\r\nText".encode(encoding))
    [dispatch], warnings = gather(toy)
    assert (dispatch.title, dispatch.summary, warnings) == ("Война", "Text", "")


def test_addresses_never_collide_or_move(toy):
    send(toy, "Our Terms.md", "One")
    [first], _ = gather(toy)
    names = ["our-terms", "our_terms", "ガンマ", "カンマ", "!", "+!", "ж" * 100]
    for name in names:
        send(toy, f"{name}.md", "Another")
    found, _ = gather(toy)
    assert len({dispatch.path.casefold() for dispatch in found}) == len(names) + 1
    assert first.path in {dispatch.path for dispatch in found} and first.title == "Our Terms"


def test_a_story_of_a_turn_whose_files_are_held_has_no_turn_yet(route_9):
    [dispatch], warnings = gather(route_9)
    assert (dispatch.title, dispatch.turn, warnings) == ("Our terms", None, "")


def test_the_newest_comes_first(played):
    saved(played.folder / "dispatches/saints/terms.md", "2026-12-01")
    for name, front in [("a", "turn: w02p1"), ("b", "turn: w01p1\ndate: 2027-01-01")]:
        saved(
            played.write(f"dispatches/saints/{name}.md", f"---\n{front}\n---\nText"), "2026-12-01"
        )
    played.write("dispatches/saints/c.md", "---\ndate: 2027-02-01\n---\nText")
    assert [dispatch.title for dispatch in gather(played)[0]] == ["C", "A", "Our terms", "B"]


@pytest.mark.parametrize(
    ("front", "warning"),
    [
        ("title: Dawn: a tale\n---", "a.md:2:"),
        ("title: Dawn\ndate: 3/4/2027\n---", "a.md:3:7: warning: date: this needs a date"),
        ("title: Dawn\ndate: [1]\n---", "this needs a date"),
        ("title: Dawn\nturn: t99\n---", "a.md:3:1: warning: no turn 't99' has begun"),
        ("titel: Dawn\n---", "did you mean 'title'?"),
    ],
)
def test_bad_front_matter_costs_only_what_is_bad(toy, front, warning):
    send(toy, "a.md", f"---\n{front}\nText")
    [dispatch], warnings = gather(toy)
    assert dispatch.title.startswith("Dawn") and dispatch.summary == "Text"
    assert not dispatch.turn and not dispatch.date
    assert warning in warnings


@pytest.mark.parametrize(
    ("path", "content", "warning"),
    [
        ("red/b.md", b"", "empty"),
        ("red/b.md", b"%PDF-1", "formatted document"),
        pytest.param("red/b.md", b"a" * (2**20 + 1), "1 MB", id="large"),
        ("red/b.docx", b"x", "ends in .md"),
        ("red/old/b.md", b"x", "straight in"),
        ("redd/b.md", b"x", "did you mean 'red'?"),
        ("b.md", b"x", "goes in dispatches/<player>/"),
        ("red/b.png", png(), "no dispatch shows this picture"),
    ],
)
def test_a_file_that_is_not_shown_is_never_passed_over_in_silence(toy, path, content, warning):
    send(toy, "a.md", "Text")
    send(toy, ".DS_Store", "litter")
    toy.write(f"dispatches/{path}", "").write_bytes(content)
    [dispatch], warnings = gather(toy)
    assert dispatch.summary == "Text"
    assert warning in warnings and "\n" not in warnings


def test_build_and_check_both_warn_and_go_on(toy, tmp_path):
    send(toy, "a.md", "---\ntitle: Dawn\n---\n\nSee ![the map](map.png)")
    warning = "dispatches/red/a.md:5:16: warning: there is no picture 'map.png'"
    assert warning in toy.run("check").stderr
    assert warning not in toy.run("check", "--as", "blue").stderr
    assert warning in toy.run("build", "--out", tmp_path / "site").stderr
    assert "[Picture: the map]" in Club(tmp_path / "site").read("island/dispatches/red/a.html")


@pytest.mark.parametrize("typed", ["./My%20Bus.PNG", "<My Bus.PNG>", r"my\_bus.png"])
def test_a_picture_is_found_however_it_is_typed_and_always_has_alt_text(toy, typed):
    send(toy, "My Bus.PNG", png())
    send(toy, "a.md", f"![]({typed})")
    [dispatch], warnings = gather(toy)
    assert dispatch.photo.endswith(".png") and not warnings
    assert 'alt="A picture from “A”"' in built(toy).read("dispatches/red/a.html")


@pytest.mark.parametrize(
    "typed",
    ["https://example.org/b.png", "//example.org/b.png", "../blue/b.png", "fake.png", "big.png"],
)
def test_only_a_real_picture_beside_the_story_is_shown(toy, typed):
    toy.write("dispatches/blue/b.png", "").write_bytes(png())
    send(toy, "fake.png", "<svg onload='alert(1)'/>")
    send(toy, "big.png", png() + bytes(10 * 2**20))
    send(toy, "a.md", f"![it]({typed})")
    [dispatch], warnings = gather(toy)
    assert dispatch.body.html({}, dispatch.pictures) == "<p><em>[Picture: it]</em></p>"
    assert not dispatch.photos
    assert any(typed in line and "is not shown" in line for line in warnings.split("\n"))


def test_no_link_is_followed(toy, tmp_path):
    (tmp_path / "private.png").write_bytes(png())
    shelf = send(toy, "a.md", "![it](b.png)").parent
    link(shelf / "b.png", tmp_path / "private.png")
    link(shelf / "c.md", toy.write("drafts/plan.md", "The plan"))
    link(shelf.with_name("blue"), toy.folder / "drafts")
    [dispatch], warnings = gather(toy)
    assert not dispatch.photos
    assert warnings.count("this is a link") == 3


@pytest.mark.parametrize("caption", ["", ' "At dawn"'])
def test_a_picture_shows_under_the_name_that_a_phone_gave_it(toy, caption):
    name = "WhatsApp Image 2027-03-14 at 10.00.15 (1).PNG"
    send(toy, name, png())
    send(toy, "a.md", f"![A bus]({name}{caption})")
    [dispatch], warnings = gather(toy)
    html = dispatch.body.html({}, dispatch.pictures)
    assert dispatch.photos and not warnings and 'alt="A bus"' in html
    assert ("<figcaption>At dawn<" in html) == bool(caption)


def test_the_advice_for_a_picture_with_a_space_in_its_name_works(toy):
    send(toy, "My Bus.png", png())
    send(toy, "a.md", "Text")
    send(toy, "a.md", re.search(r"add (.*) to one", gather(toy)[1])[1])
    [dispatch], warnings = gather(toy)
    assert dispatch.photos and not warnings


@pytest.mark.parametrize(
    ("typed", "href"),
    [
        ("b.md", "b.html"),
        ("./B.MD", "b.html"),
        ("../blue/reply.md", "../blue/reply.html"),
        ("dispatches/blue/reply.md", "../blue/reply.html"),
        ("<Война и мир.md>", r"%D0%B2\S*\.html"),
        ("b.html", "b.html"),
        ("dice.html", "../../dice.html"),
        ("../../index.html#standings", "../../index.html#standings"),
        ("/index.html", "../../index.html"),
    ],
)
def test_a_link_to_another_story_or_a_page_works(toy, typed, href):
    for path in ("red/b.md", "blue/reply.md", "red/Война и мир.md"):
        toy.write(f"dispatches/{path}", "Text")
    send(toy, "a.md", f"See [this]({typed}).")
    site = built(toy)
    found = re.search(f'<a href="({href})">this</a>', site.read("dispatches/red/a.html"))
    assert site.read(f"dispatches/red/{unquote(found[1]).partition('#')[0]}")
    assert not site.warnings and "warning" not in toy.run("check", "--as", "red").stderr


@pytest.mark.parametrize("typed", ["gone.md", "gone.html", "../../drafts/plan.md", "//example.org"])
def test_a_link_to_nothing_is_text_with_a_warning(toy, typed):
    send(toy, "a.md", f"Dawn.\n\nSee [this]({typed}).")
    site, warning = built(toy), f"dispatches/red/a.md:3:12: warning: the link '{typed}' leads to no"
    assert "See <a>this</a>." in site.read("dispatches/red/a.html")
    assert site.warnings.count(warning) == 1
    assert (warning in toy.run("check").stderr) == typed.endswith(".md")


def test_a_link_in_yaml_works_on_each_page_that_shows_it(toy):
    send(toy, "a.md", "Text")
    about = "about: '[one](dispatches/red/a.md) [two](dice.html) [three](gone.html)'\n"
    toy.edit("campaign.yaml", "about:", f"{about}# ")
    site = built(toy)
    links = '<a href="{0}dispatches/red/a.html">one</a> <a href="{0}dice.html">two</a> <a>three</a>'
    assert links.format("") in site.read("index.html")
    assert links.format("island/") in site.read("../index.html")
    assert site.warnings.count("the link 'gone.html' leads to no story or page") == 1


def test_a_story_past_the_limit_is_shown_as_typed_with_a_warning(toy):
    send(toy, "a.md", "<b>" + "![" * 500_000)
    site = built(toy)
    assert "&lt;b&gt;![![" in site.read("dispatches/red/a.html")
    assert "limit of 100,000 letters" in site.warnings
    assert "limit of 100,000 letters" in toy.run("check").stderr


@pytest.mark.slow
def test_a_wide_table_scrolls_by_itself_on_a_phone(toy, phone):
    rows = ["| Vehicle " * 9, "|---" * 9, "| Sledgehammer " * 9]
    send(toy, "a.md", "\n".join(rows))
    toy.edit("campaign.yaml", "about:", "\n  ".join(["about: |", *rows]) + "\n# ")
    site = built(toy)
    for path in ("dispatches/red/a.html", "index.html", "../index.html"):
        phone.goto((site.folder / path).resolve().as_uri())
        box = phone.get_by_role("group", name="Table")
        assert box.evaluate("box => (box.scrollLeft = 200, box.scrollLeft)") == 200
        assert box.locator("td").first.bounding_box()["height"] < 60  # no word is broken
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_a_hostile_wide_story_stays_text_and_fits_a_phone(toy, tmp_path, phone):
    send(toy, "wide.png", png(3000, 200))
    front = f"---\ntitle: '{HOSTILE}'\ngame: '{HOSTILE}'\n---\n"
    body = f"{HOSTILE}\n\n![{HOSTILE}](wide.png 'A <b>caption')\n\n    {'x' * 300}\n\n{'>' * 40} a"
    send(toy, "a.md", front + body)
    toy.run("build", "--out", tmp_path / "site")
    for path in ("dispatches.html", "dispatches/red/a.html"):
        phone.goto((tmp_path / "site/island" / path).as_uri())
        assert phone.text_content("main").count(HOSTILE) == 3
        assert phone.locator("main img").count() == 1
        assert not phone.locator("main script, main b, [onerror]").count()
        phone.locator("main img").scroll_into_view_if_needed()
        phone.wait_for_function("document.querySelector('main img').naturalWidth > 600")
        assert phone.locator("main img").bounding_box()["width"] < 360
        assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_story_with_no_date_is_as_new_as_its_writing(toy):
    for day in (1, 2, 3):
        saved(send(toy, f"old-{day}.md", f"---\ndate: 2035-01-0{day}\n---\nText"), "2026-01-01")
    saved(send(toy, "news.md", "Text"), "2026-02-01")
    assert gather(toy)[0][0].title == "News"
    assert "news.html" in built(toy).read("index.html")
    saved(send(toy, "later.md", "---\ndate: 2035-02-01\n---\nText"), "2026-03-01")
    assert [dispatch.title for dispatch in gather(toy)[0][:2]] == ["Later", "News"]


@pytest.mark.slow
def test_in_git_a_story_is_dated_by_its_first_commit(toy):
    git = ["git", "-C", toy.folder.parent, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    subprocess.run([*git, "init", "-q"], check=True)
    for day in ("2026-05-04", "2026-06-01"):
        send(toy, "ночь.md", f"As of {day}")
        subprocess.run([*git, "add", "."], check=True)
        subprocess.run([*git, "commit", "-qm", "News", f"--date={day}T10:00Z"], check=True)
    toy.run("resolve")
    feed = built(toy).read("feed.xml")
    assert "<updated>2026-05-04T10:00:00+00:00" in feed and "<updated>2000" not in feed


@pytest.mark.slow
def test_two_clones_give_the_same_feed_whenever_their_files_were_saved(toy, tmp_path):
    toy.run("resolve")
    send(toy, "news.md", "Text")
    git = Git(toy.folder, {"user.name": "A", "user.email": "a@example.org"})
    git("init")
    git("add", ".")
    git("commit", "-m", "News")
    feeds = set()
    for day in ("2026-01-01", "2026-02-02"):
        git("clone", ".", str(clone := tmp_path / day / "war"))
        for file in clone.rglob("*.*"):
            saved(file, day)
        Club(clone).run("build", "--out", tmp_path / day / "site")
        feeds.add((tmp_path / day / "site/war/feed.xml").read_text(encoding="utf-8"))
    [feed] = feeds
    assert "news.html" in feed


@pytest.mark.parametrize(
    "top",
    [
        "---\ndraft: true\n---",
        "+++\ndraft = true\n+++",
        "---\ntitle: A: b\nDraft: yes\n---",
        "---\ndraft: ture\n---",
        "---\ndraft: true\n",
    ],
)
def test_a_draft_is_on_no_page_and_in_no_feed(toy, top):
    send(toy, "a.md", f"{top}\nAmbush ![](b.png)")
    send(toy, "b.png", png())
    site = built(toy)
    assert not any(
        b"Ambush" in file or p.startswith("dispatches") for p, file in site.snapshot().items()
    )
    assert "no dispatch shows" not in site.warnings


def test_a_top_section_between_plus_signs_is_understood(toy):
    top = 'title = "The \\"Gate\\": #1" # mine\ndate = 2027-03-04T10:00:00Z\ndraft = false'
    send(toy, "a.md", f"+++\n{top}\n+++\nText")
    [dispatch], warnings = gather(toy)
    assert (dispatch.title, str(dispatch.date)) == ('The "Gate": #1', "2027-03-04")
    assert (dispatch.summary, warnings) == ("Text", "")


@pytest.mark.parametrize("typed", ["![[My Bus.png]]", "![[My Bus.png|300]]"])
def test_a_picture_in_double_brackets_shows(toy, typed):
    send(toy, "My Bus.png", png())
    send(toy, "a.md", f"Text\n\n{typed}")
    [dispatch], warnings = gather(toy)
    html = dispatch.body.html({}, dispatch.pictures, alt="It")
    assert 'alt="It"' in html and "[[" not in html and not warnings
