"""Players' Markdown means what it would in a comment on a forge, and stays text."""

import re
import textwrap

import pytest

from camp.publish.prose import MOST_LETTERS, ParsedProse

AS_ON_A_FORGE = [
    ("**armed** & *ready* ~~late~~", "<strong>armed</strong> &amp; <em>ready</em> <s>late</s>"),
    ("Losses:\n- a bus", "<p>Losses:</p><ul><li>a bus</li></ul>"),
    ("- cars\n  - a bus", "<ul><li>cars<ul><li>a bus</li></ul></li></ul>"),
    ("Dawn came\nWe rode", "<p>Dawn came<br>We rode</p>"),
    ("#1 car took the gate.", "<p>#1 car took the gate.</p>"),
    ("| Car | Kills |\n|---|---|\n| Bus | 2 |", "<tbody><tr><td>Bus</td><td>2</td></tr></tbody>"),
    (
        "- [x] ammo\n- [ ] tires",
        '<li class="task-list-item">☑ ammo</li><li class="task-list-item">☐',
    ),
    ("~late~, with ~5 cars and ~3 bikes", "<p><s>late</s>, with ~5 cars and ~3 bikes</p>"),
    ("> [!WARNING]\n> Mines", '<p class="markdown-alert-title">Warning</p><p>Mines</p>'),
    ("<b>loud</b>", "<p>&lt;b&gt;loud&lt;/b&gt;</p>"),
]


def to_html(text):
    return ParsedProse(text).html({})


@pytest.mark.parametrize(("text", "html"), AS_ON_A_FORGE)
def test_markdown_is_read_as_on_a_forge(text, html):
    assert html in to_html(text).replace("\n", "")


@pytest.mark.slow
def test_it_is_read_so_wherever_a_player_writes(route_9, tmp_path):
    text = "\n\n***\n\n".join(text for text, _ in AS_ON_A_FORGE)
    block = "|\n" + textwrap.indent(text, "  ") + "\n"
    report = next(route_9.folder.glob("turns/w01p1/battles/*.yaml"))
    for path, key in [
        ("campaign.yaml", "about"),
        ("organizations/saints.yaml", "about"),
        (report, "story"),
    ]:
        rest = re.sub(rf"(?m)^{key}:.*\n(( .*)?\n)*", "", route_9.read(path))
        route_9.write(path, f"{rest}{key}: {block}")
    route_9.write("dispatches/saints/a.md", text)
    route_9.run("resolve")
    route_9.run("build", "--out", tmp_path / "site")
    [home] = (index.parent for index in tmp_path.glob("site/*/index.html"))
    for path in (
        "index.html",
        "organizations/saints.html",
        "turns/w01p1.html",
        f"battles/w01p1-{report.stem}.html",
        "dispatches/saints/a.html",
    ):
        page = (home / path).read_text(encoding="utf-8").replace("\n", "")
        assert [html for _, html in AS_ON_A_FORGE if html not in page] == [], path


@pytest.mark.parametrize(
    "target",
    ["javascript:alert(1)", "JaVa&#115;cript:x", "data:image/png;x", "steam://x", "//example.org"],
)
@pytest.mark.parametrize("form", ["[here]({})", "<{}> here", "[here]\n\n[here]: {}", "here {}"])
def test_only_the_web_and_mail_can_be_linked_to(form, target):
    html = to_html(form.format(target))
    assert "href" not in html and "here" in html


@pytest.mark.parametrize("target", ["https://www.example.org/a", "www.example.org/a"])
@pytest.mark.parametrize("form", ["[here]({})", "See {}.", "(at {})"])
def test_a_web_address_is_a_link(form, target):
    assert 'href="https://www.example.org/a"' in to_html(form.format(target))


def test_a_file_s_name_is_no_web_address():
    assert to_html("See map.md, at dawn.to the east") == "<p>See map.md, at dawn.to the east</p>"


def test_no_picture_is_fetched_from_elsewhere():
    assert to_html("![spy](https://example.org/a.png)") == "<p><em>[Picture: spy]</em></p>"


def test_nothing_typed_can_leave_an_attribute():
    text = '![" onload="x](a.png \'<i>\') [a](<https://a.org/" onclick="x>)\n\n```"onload="x\n```'
    assert not re.search(r'"\s*on|<i>', ParsedProse(text).html({}, {"a.png": "b.png"}))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("[" * (MOST_LETTERS + 1), id="letters"),
        pytest.param(("|a" * 110 + "\n" + "|-" * 110 + "\n" + "a\n" * 110 + "\n") * 99, id="cells"),
        pytest.param(f"[a]: https://example.org/{'a' * 5000}\n\n" + "[a] " * 300, id="references"),
    ],
)
def test_what_would_stall_a_build_is_shown_as_typed(text):
    assert to_html(text) == f'<p class="as-typed">{text.strip()}</p>'


def test_a_long_story_is_formatted():
    assert to_html(("We rode *hard* all night. " * 20 + "\n\n") * 100).count("<em>") == 2000


def test_a_summary_is_the_opening_words_as_plain_text():
    story = "# Dawn\n\n![a > b](x.png) We *rode* &\nwon.\n\n" + "Onward, " * 100
    summary = ParsedProse(story).summary
    assert summary.startswith("We rode & won. Onward,") and summary.endswith(" Onward…")
    assert len(summary) <= 200


def test_a_picture_s_title_is_its_caption():
    html = ParsedProse('![A bus](x.png "At <dawn>")').html({}, {"x.png": "placed.png"})
    assert html.startswith('<figure><img src="placed.png" alt="A bus"')
    assert html.endswith("<figcaption>At &lt;dawn&gt;</figcaption></figure>")


@pytest.mark.parametrize("text", ["# A\n\n## B", "## A\n\n#### B"])
def test_headings_follow_those_of_the_page(text):
    assert ParsedProse(text).html({}, top_heading=2) == "<h2>A</h2>\n<h3>B</h3>"
    assert to_html(text) == "<h3>A</h3>\n<h4>B</h4>"
