"""A game's rulebook, with a set of house rules filled in."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from camp.engine.game import Page
from camp.engine.rulebook import Rulebook
from camp.files.words import counted, dollars, listed
from camp.publish.view import CampaignView

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]+))?\}")

_RULE_ID = r"[A-Z]+-\d+"
_MARKDOWN = MarkdownIt().enable("table")
_CHANGED = Markup('<mark>{}</mark> <small class="usual">(usually {})</small>')


class Rule(NamedTuple):
    id: str
    html: str
    """With its placeholders still in it."""


class Chapter(NamedTuple):
    title: str
    rules: list[Rule]

    @property
    def anchor(self) -> str:
        return "-".join(re.findall(r"\w+", self.title.lower()))


class Setting(NamedTuple):
    """A house rule, with its value in this campaign and its usual one, in words."""

    key: str
    rule: str
    meaning: str
    value: str
    usual: str
    is_placed: bool
    """Whether the text shows it."""


def pages(view: CampaignView) -> Iterator[Page]:
    if not (book := view.game.rulebook):
        return
    values = values_of(book, view.campaign.game_state.in_force["rules"])
    usual = values_of(book, {})
    settings = _settings(book, values, usual)
    changes = [setting for setting in settings if setting.value != setting.usual]

    def figure(found: re.Match[str]) -> str:
        now, was = (_worded(book, found[1], rules, found[2]) for rules in (values, usual))
        return escape(now) if now == was else _CHANGED.format(now, was)

    context = {
        "filled": lambda rule: Markup(PLACEHOLDER.sub(figure, rule.html)),
        "chapters": _chapters(source(book)),
        "changes": changes,
        "figures": [setting for setting in settings if not setting.is_placed],
    }
    house = counted(len(changes), "house rule") if changes else "no house rules"
    summary = f"The rules of {view.game.title} as this campaign plays them, with {house}."
    yield Page("rules.html", "site/rules.html", "Rules", context, "Rules", summary)


def source(book: Rulebook) -> str:
    return book.text.read_text(encoding="utf-8")


def values_of(book: Rulebook, rules: Mapping[str, Any]) -> dict[str, Any]:
    """Every house rule's value: as in `rules`, or else the usual one."""
    return book.house_rules.model_validate(dict(rules)).model_dump()


def as_markdown(book: Rulebook, rules: Mapping[str, Any]) -> str:
    values = values_of(book, rules)
    return PLACEHOLDER.sub(lambda found: _worded(book, found[1], values, found[2]), source(book))


def _worded(book: Rulebook, key: str, values: Mapping[str, Any], form: str | None) -> str:
    """A house rule's value in words. `form` is `$`, `%`, `+` or the thing that it counts."""
    value = values[key]
    if (own := book.worded(key, value)) is not None:
        return own
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list):
        return listed(value) or "none"
    match form:
        case "$":
            return dollars(value)
        case "%":
            return f"{value}%"
        case "+":
            return f"{value:+}".replace("-", "−")
        case str():
            return counted(value, form)
    return f"{value:,}".replace("-", "−") if isinstance(value, int) else str(value)


def _settings(book: Rulebook, values: dict[str, Any], usual: dict[str, Any]) -> list[Setting]:
    forms = dict(PLACEHOLDER.findall(source(book)))
    settings = []
    for key, field in book.house_rules.model_fields.items():
        form = forms[key] if forms.get(key) in ("$", "%", "+") else None
        now, was = (_worded(book, key, rules, form) for rules in (values, usual))
        settings.append(
            Setting(key, field.title or "", field.description or "", now, was, key in forms)
        )
    return sorted(settings, key=lambda setting: int("0" + re.sub(r"\D", "", setting.rule)))


def _chapters(text: str) -> list[Chapter]:
    chapters = []
    for chapter in text.split("\n## ")[1:]:
        title, _, body = chapter.partition("\n")
        texts = re.split(rf"\n\*\*({_RULE_ID}) ", body)[1:]
        rules = zip(texts[::2], texts[1::2], strict=True)
        chapters.append(Chapter(title, [Rule(id_, _html(f"**{rule}")) for id_, rule in rules]))
    return [chapter for chapter in chapters if chapter.rules]


def _html(text: str) -> str:
    # A ruling runs to the end of its paragraph, so it can stand as one of its own.
    html = _MARKDOWN.render(re.sub(r" (?=\*Ruling)", "\n\n", text))
    html = re.sub(r"<p>(?=<em>Ruling)", '<p class="ruling">', html)
    html = re.sub(r"<em>([Rr]uling[^<]*)</em>", r'<em class="ruled">\1</em>', html)
    return re.sub(rf"\b{_RULE_ID}", r'<a href="#\g<0>">\g<0></a>', html)
