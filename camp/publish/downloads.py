"""The campaign as JSON for programs, and as CSV for spreadsheets."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from camp.engine.game import Page
from camp.files.problems import printable
from camp.publish.exports import log_json, state_json
from camp.publish.view import CampaignView

_COMMON = ("turn", "type", "rule", "player")
_OUT_OF = ", out of"
_FORMULA = re.compile(r"\s*[-=+@]")


def pages(view: CampaignView) -> Iterator[Page]:
    campaign = view.campaign
    log = log_json(campaign)
    files = {
        "data/standings.csv": _csv(_standings(view)),
        "data/events.csv": _csv(_events(view, log)),
        "data/state.json": _json(state_json(campaign, campaign.game_state)),
        "data/log.json": _json(log),
    }
    context = {"sizes": {path: len(content) for path, content in files.items()}}
    summary = f"The standings and every event of {campaign.title}, as CSV and JSON."
    yield Page("downloads.html", "site/downloads.html", "Data", context, "Data", summary)
    for path, content in files.items():
        yield Page(path, "", "", content=content)


def _standings(view: CampaignView) -> Iterator[Sequence[object]]:
    rows = [
        (report.turn, row, _columns(row.facts))
        for report in view.reports
        if report.is_over
        for row in report.standings
    ]
    names = dict.fromkeys(name for _, _, columns in rows for name in columns)
    facts = sorted(names, key=lambda name: name.endswith(_OUT_OF))
    yield ["turn", "player", "name", "rank", "score", *facts]
    for turn, row, columns in rows:
        more = (columns.get(fact, "") for fact in facts)
        yield [turn, row.player, row.name, row.rank, row.score, *more]


def _columns(facts: Mapping[str, str]) -> dict[str, object]:
    """Facts as a spreadsheet can add them up: `$3,277` is 3277, and `3 of 5` is two columns."""
    columns: dict[str, object] = {}
    for name, fact in facts.items():
        plain = fact.replace("−", "-")
        if found := re.fullmatch(r"(\d+) of (\d+)", plain):
            columns |= {name: int(found[1]), name + _OUT_OF: int(found[2])}
        elif re.fullmatch(r"[-+]?\$?-?\d+(,\d{3})*(\.\d+)?", plain):
            columns[name] = (float if "." in plain else int)(re.sub(r"[$,]", "", plain))
        else:
            columns[name] = "" if plain in ("-", "–") else fact
    return columns


def _events(view: CampaignView, log: list[dict[str, Any]]) -> Iterator[Sequence[object]]:
    words = {id(event): line.text for report in view.reports for event, line in report.told}
    yield ["number", *_COMMON, "text", "data"]
    for number, (event, data) in enumerate(zip(view.campaign.events(), log, strict=True), 1):
        rest = dict(data)
        common = [rest.pop(key, None) or "" for key in _COMMON]
        yield [number, *common, words.get(id(event), ""), msgspec.json.encode(rest).decode()]


def _json(value: object) -> bytes:
    return msgspec.json.format(json.dumps(value), indent=2).encode() + b"\n"


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses another encoding


def _cell(value: object) -> object:
    """The value, with an apostrophe before any text that a spreadsheet would run as a formula."""
    if isinstance(value, int | float):
        return value
    text = printable(str(value))
    return f"'{text}" if _FORMULA.match(unicodedata.normalize("NFKC", text)) else text
