"""The rulebook, as this campaign plays it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import markdown
from markupsafe import Markup, escape

from camp.contract import Annals, Page, counted
from camp.games.roadwar.combat_rules import CombatRules
from camp.games.roadwar.house_rules import HouseRules
from camp.games.roadwar.pages import showroom
from camp.games.roadwar.pages.rule_text import PLACEHOLDER, source, worded
from camp.games.roadwar.state import State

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
    key: str
    rule: str
    meaning: str
    value: str
    usual: str


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    values, usual = state.rules.model_dump(), HouseRules().model_dump()
    settings = _settings(values, usual)
    changes = [setting for setting in settings if setting.value != setting.usual]

    def figure(found: re.Match[str]) -> str:
        now, was = (worded(found[1], rules[found[1]], found[2]) for rules in (values, usual))
        return escape(now) if now == was else _CHANGED.format(now, was)

    context = {
        "chapters": _chapters(),
        "filled": lambda rule: Markup(PLACEHOLDER.sub(figure, rule.html)),
        "changes": changes,
        "combat": [setting for setting in settings if setting.key in CombatRules.model_fields],
    }
    house = counted(len(changes), "house rule") if changes else "no house rules"
    summary = f"The rules of Road War as this campaign plays them, with {house}."
    yield Page("rules.html", "roadwar/rules.html", "Rules", context, "Rules", summary)
    yield showroom.page(state)


def _settings(values: dict[str, Any], usual: dict[str, Any]) -> list[Setting]:
    forms = {key: form for key, form in PLACEHOLDER.findall(source()) if form in ("$", "%", "+")}
    settings = []
    for key, field in HouseRules.model_fields.items():
        form = forms.get(key, "+" if str(field.description).startswith("to hit") else None)
        now, was = (worded(key, rules[key], form) for rules in (values, usual))
        settings.append(Setting(key, str(field.title), str(field.description), now, was))
    return sorted(settings, key=lambda setting: int(setting.rule.removeprefix("RW-")))


@cache
def _chapters() -> list[Chapter]:
    chapters = []
    for chapter in source().split("\n## ")[1:]:
        title, _, body = chapter.partition("\n")
        texts = re.split(r"\n\*\*(RW-\d+) ", body)[1:]
        rules = zip(texts[::2], texts[1::2], strict=True)
        chapters.append(Chapter(title, [Rule(id_, _html(f"**{text}")) for id_, text in rules]))
    return chapters


def _html(text: str) -> str:
    # A ruling runs to the end of its paragraph, so it can stand as one of its own.
    html = markdown.markdown(re.sub(r" (?=\*Ruling)", "\n\n", text), extensions=["tables"])
    html = re.sub(r"<p>(?=<em>Ruling)", '<p class="ruling">', html)
    html = re.sub(r"<em>([Rr]uling[^<]*)</em>", r'<em class="ruled">\1</em>', html)
    return re.sub(r"RW-\d+", r'<a href="#\g<0>">\g<0></a>', html)
