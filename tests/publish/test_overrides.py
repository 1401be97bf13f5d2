"""A campaign's own templates."""

import pytest

from tests.club import Club, link, run


@pytest.fixture
def site(tmp_path):
    return Club(tmp_path / "site")


def build(club, site, status=0):
    return club.run("build", "--out", site.folder, status=status).stderr


@pytest.mark.slow
def test_overrides_change_their_own_campaign_and_no_other(played, toy, site):
    toy.write("templates/site/style.css", "body { color: teal }")
    toy.write("templates/logo.png", "").write_bytes(b"\x89PNG\xff")
    toy.write(
        "templates/site/downloads.html",
        '{% extends "camp/site/downloads.html" %}'
        "{% block main %}<img src={{ asset('logo.png') }}>{{ '<b>' }}{{ super() }}{% endblock %}",
    )
    assert not run("build", toy.folder, played.folder, "--out", site.folder).stderr
    assert site.read("island/assets/site/style.css") == "body { color: teal }"
    assert site.snapshot()["island/assets/logo.png"] == b"\x89PNG\xff"
    assert "<img src=assets/logo.png>&lt;b&gt;" in site.read("island/downloads.html")
    assert "<h1>Data</h1>" in site.read("island/downloads.html")
    assert "logo.png" not in site.read("route-9/downloads.html")
    assert site.read("route-9/assets/site/style.css") != "body { color: teal }"


def test_the_list_of_campaigns_can_be_overridden(toy, site):
    toy.write("templates/site/campaigns.html", "{{ views | length }} campaign")
    build(toy, site)
    assert site.read("index.html") == "1 campaign\n"


@pytest.mark.slow
@pytest.mark.parametrize("example", ["route-9", "dust-bowl"])
def test_every_page_of_camp_s_own_is_the_same_in_the_sandbox(example, site, tmp_path):
    club = Club.copy_of(example, tmp_path / example)
    build(club, site)
    before = site.snapshot()
    club.write("templates/.gitkeep", "")
    assert not build(club, site)
    assert site.snapshot() == before


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{% if %}", "Expected an expression"),
        ("{{ titel }}", "'titel' is undefined"),
        ("{{ 1 | nope }}", "No filter named 'nope'"),
        ("{{ 1 // 0 }}", "ZeroDivisionError"),
        ('{% include "site/nope.html" %}', "no template or asset 'site/nope.html'"),
        ('{% include "../campaign.yaml" %}', "no template or asset"),
        ("{{ asset('../campaign.yaml') }}", "no template or asset"),
        ('{% extends "site/downloads.html" %}', "put camp/ before its name"),
        ("{{ link.__class__.__mro__ }}", "unsafe"),
        ("{{ campaign.folder.root }}", "unsafe"),
        ("{{ campaign.config.parse_file('campaign.yaml') }}", "unsafe"),
    ],
)
def test_a_broken_template_is_located_and_leaves_the_old_site(toy, site, line, message):
    build(toy, site)
    before = site.snapshot()
    toy.write("templates/site/downloads.html", f"<p>\n{line}")
    [problem] = build(toy, site, status=1).splitlines()
    assert problem.startswith("templates/site/downloads.html:2:1: error: ") and message in problem
    assert site.snapshot() == before


@pytest.mark.slow
def test_a_missing_macro_is_laid_to_the_override_and_its_campaign(played, toy, site):
    toy.write("templates/site/parts.html", "")
    problem = run("build", played.folder, toy.folder, "--out", site.folder, status=1).stderr
    assert problem.startswith(f"{toy.folder.as_posix()}/templates/site/parts.html:1:1: error: ")


@pytest.mark.parametrize("path", ["templates", "templates/site", "templates/site/style.css"])
def test_no_link_is_followed_out(toy, site, tmp_path, path):
    Club(tmp_path / "outside").write("templates/site/style.css", "private")
    (toy.folder / path).parent.mkdir(parents=True, exist_ok=True)
    link(toy.folder / path, tmp_path / "outside" / path)
    assert build(toy, site, status=1).startswith(f"{path}:1:1: error: this is a link")
    assert not site.folder.exists()


def test_a_file_in_the_wrong_place_is_pointed_to_the_right_one(toy, site):
    toy.write("templates/style.css", "")
    assert "no page uses this; did you mean templates/site/style.css?" in build(toy, site)
