import pytest

from camp.publish.prose import story_html, summary_of, to_html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**armed** & *ready*", "<p><strong>armed</strong> &amp; <em>ready</em></p>"),
        ("# Dawn", "<h3>Dawn</h3>"),
        ("<b>loud</b>", "<p>&lt;b&gt;loud&lt;/b&gt;</p>"),
    ],
)
def test_markdown_is_rendered_and_html_shown_as_typed(text, html):
    assert to_html(text) == html


@pytest.mark.parametrize(
    "target",
    [
        "javascript:alert(1)",
        "JaVa&#115;cript:x",
        "data:text/html,x",
        "/top",
        "//example.org",
        "a.md",
    ],
)
def test_a_link_that_is_not_a_full_web_address_is_only_text(target):
    html = to_html(f"[here]({target})")
    assert "href" not in html
    assert "here" in html


@pytest.mark.parametrize("target", ["https://www.example.org/a", "www.example.org/a"])
def test_a_web_address_is_a_link(target):
    assert 'href="https://www.example.org/a"' in to_html(f"[here]({target})")


def test_no_picture_is_fetched_from_elsewhere():
    assert "example.org" not in to_html("![spy](https://example.org/a.png)")


def test_a_tangle_of_marks_is_shown_as_typed():
    text = "**a** <b> " + "[a](" * 3000
    assert to_html(text) == f"<p>{text.replace('<b>', '&lt;b&gt;')}</p>"


def test_a_long_story_is_not_taken_for_a_tangle():
    assert to_html(("We rode *hard* all night. " * 20 + "\n\n") * 100).count("<em>") == 2000


def test_a_summary_is_the_opening_words_as_plain_text():
    story = "# Dawn\n\n![a > b](x.png) We *rode* & won.\n\n" + "Onward, " * 100
    summary = summary_of(story_html(story, lambda typed: typed, ""))
    assert summary.startswith("We rode & won. Onward,") and summary.endswith(" Onward…")
    assert len(summary) <= 200


def test_a_picture_s_title_is_its_caption():
    html = story_html('![A bus](x.png "At <dawn>")', lambda typed: "placed.png", "")
    assert html.startswith("<figure><img ") and 'src="placed.png"' in html
    assert html.endswith("<figcaption>At &lt;dawn&gt;</figcaption></figure>")


@pytest.mark.parametrize("text", ["# A\n\n## B", "## A\n\n#### B"])
def test_a_story_s_headings_follow_the_page_s_title(text):
    assert story_html(text, lambda typed: None, "") == "<h2>A</h2>\n<h3>B</h3>"
