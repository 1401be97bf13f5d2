"""The manual's links, commands and examples."""

import re
import shlex

import click
import pytest

from camp.cli import VERBS, camp
from tests.club import ROOT, Club, run
from tests.frozen import surface

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", read(page), re.DOTALL)


def follow(commands, monkeypatch):
    for line in commands.splitlines():
        program, *words = shlex.split(line, comments=True)
        if program == "cd":
            monkeypatch.chdir(*words)
        else:
            run(*words)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?m)^    .*", "", read(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", read(target) if anchor else "", re.MULTILINE)
        anchors = [
            re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
        ]
        assert not anchor or anchor in anchors, f"{path}#{anchor}"


def test_every_command_and_option_is_in_the_reference():
    reference = read("docs/commands.md")
    for verb in VERBS:
        row = next(line for line in reference.splitlines() if line.startswith(f"| `camp {verb}"))
        options = set(re.findall(r"^  (--[a-z-]+)", run(verb, "--help").stdout, re.MULTILINE))
        assert options <= set(re.findall(r"--[a-z-]+", row)), verb


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.name == "rules.md"], ids=lambda p: p.parent.name
)
def test_a_games_rules_are_its_rulebook_with_the_usual_numbers(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = [page.parent.name, "rules", "--book"]
    assert read(page) == run(*command).stdout, f"save the output of: camp {' '.join(command)}"


def test_the_readmes_first_campaign_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(blocks("README.md", "sh")[1], monkeypatch)
    assert (tmp_path / "my-war/site/my-war/organizations/alice.html").is_file()


@pytest.mark.slow
def test_the_ten_minute_campaign_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start, found, raid, finish = blocks("docs/playing.md", "sh")
    follow(start + found, monkeypatch)
    club, draft = Club(tmp_path / "my-war"), "drafts/w01p1-orders-alice.yaml"
    example = re.search(r"\nraids:\n(#.*\n)+", club.read(draft))[0]
    club.edit(draft, example, example.replace("#", ""))
    follow(raid + finish, monkeypatch)
    assert club.state()["finished"]
    assert list(club.folder.glob("site/my-war/battles/w01p1-*-alice-bandits-*.html"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_command_that_a_page_names_exists_with_those_flags(page):
    typed = [line for block in blocks(page, "sh") for line in block.splitlines()]
    for line in [*typed, *re.findall(r"`(camp [^`]+)`", read(page))]:
        words = line.partition("#")[0].split()
        if words[:1] == ["camp"] and re.fullmatch("[a-z]+", words[1]) and "hills" not in words:
            command = camp.get_command(click.Context(camp), words[1])
            if isinstance(command, click.Group) and re.fullmatch("[a-z]+", words[2]):
                command = command.commands[words[2]]
            known = {"--help", *(flag for param in command.params for flag in param.opts)}
            assert set(re.findall(r"--[a-z-]+", " ".join(words))) <= known, line


@pytest.mark.slow
def test_every_key_is_in_the_reference():
    """House rules are left out: `camp GAME rules` lists them."""
    lacking = set()
    for line in surface.files():
        if not line.startswith("needs"):
            _, game, kind, *_, key = line.split()
            pages = [page for page in PAGES if page.parent.name == game or page.name == "files.md"]
            text = " ".join(map(read, pages)).replace("-", "_")
            if kind != "rules" and not re.search(rf"\b{key.replace('-', '_')}\b", text):
                lacking.add(f"{game} {kind} {key}")
    assert not lacking


def test_the_example_config_founding_and_catalog_are_legal(tmp_path):
    club = Club(tmp_path)
    examples = blocks("docs/roadwar/files.md", "yaml")
    club.write("campaign.yaml", blocks("docs/files.md", "yaml")[0])
    club.write("organizations/saints.yaml", examples[0])
    assert club.problems() == []
    club.run("resolve")
    club.write("catalog.yaml", examples[-1])
    assert club.problems() == []


def test_the_example_calendar_and_design_are_legal(played):
    played.write(
        "campaign.yaml", played.read("campaign.yaml") + blocks("docs/hosting.md", "yaml")[0]
    )
    (design,) = [block for block in blocks("docs/roadwar/files.md", "yaml") if "brawler:" in block]
    played.write("turns/w02p1/orders/saints.yaml", design.replace("buy: 2", "buy: 1"))
    assert played.problems() == []


def test_the_example_amendment_is_legal(played):
    played.run("amend", played.write("prize.txt", blocks("docs/hosting.md", "yaml")[-1]))
    assert "prize" in played.state()["players"]["saints"]["units"]
