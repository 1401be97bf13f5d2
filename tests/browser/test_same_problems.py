"""The desk and `camp check` agree, and the form and the editor say the same."""

import random
import re

import pytest

from tests.browser.player import (
    GAMES,
    bots_files,
    checked,
    go_to_desk,
    problems,
    type_in,
    under_way,
)

SLIPS = [*":-,[]{}#'\"\t ?!&*|>%@é", "\n", ": ", "\n  ", "", "", "“"]


def spoiled(text, rng):
    """The file with a slip of the thumb, a wrong word or number, or a line too many or too few."""
    lines, words = text.splitlines(keepends=True), list(re.finditer(r"[\w-]+", text))
    at, line, word = rng.randrange(len(text)), rng.randrange(len(lines)), rng.choice(words)
    other = rng.choice([rng.choice(words)[0], word[0][:-1], "999", "-1", "nobody"])
    return rng.choice(
        [
            text[:at] + rng.choice(SLIPS) + text[at + rng.randrange(2) :],
            *[text[: word.start()] + other + text[word.end() :]] * 3,
            "".join(lines[:line] + lines[line + 1 :]),
            "".join(lines[: line + 1] + lines[line:]),
        ]
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_desk_gives_the_problems_that_camp_check_gives(game, tmp_path, publish, phone):
    club, rng, refused = (
        under_way(tmp_path / "war", game, 3 if game != "starship" else 1),
        random.Random(game),
        [],
    )
    go_to_desk(phone, publish(club), club, "red")
    path, good = bots_files(club, "red", range(6))
    for text in [*good, *(spoiled(rng.choice(good), rng) for _ in range(24))]:
        type_in(phone, text)
        club.write(path, "").write_text(text, encoding="utf-8")
        said = [(p["line"], p["severity"], p["message"]) for p in club.problems()]
        assert problems(phone) == sorted(said), text
        refused.append(any(severity == "error" for _, severity, _ in said))
        assert phone.is_disabled("#finish") == refused[-1]
    assert not any(refused[:6]) and sum(refused) > 6


def said(page):
    """The preview's lines, in no order, since the form has its own order of posts."""
    return sorted(page.inner_text("#preview").splitlines())


@pytest.mark.parametrize("sent", [0, 1, 3])
def test_the_form_shows_whatever_road_wars_bots_write(sent, tmp_path, publish, phone):
    club = under_way(tmp_path / "war", "roadwar", sent)
    go_to_desk(phone, publish(club), club, "red")
    refusals = []
    phone.on("dialog", lambda dialog: (refusals.append(dialog.message), dialog.dismiss()))
    for text in bots_files(club, "red", range(8))[1]:
        type_in(phone, text)
        typed = said(phone)
        phone.click("#to-form")
        phone.wait_for_function("!document.getElementById('form-pane').hidden", timeout=20_000)
        checked(phone)
        assert not refusals and said(phone) == typed, text
