"""The catalog's page, with what this campaign added or changed."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from camp.contract import Form, Page, capital, counted, dollars, titled
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.parts import missing_parts
from camp.games.roadwar.model.settings import built_in
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import descriptions

_CLASSES = {
    "cycle": "Cycles",
    "trike": "Trikes",
    "car": "Cars",
    "truck": "Trucks",
    "aircraft": "Aircraft",
    "beast": "Beasts",
    "turret": "Turrets",
    "cupola": "Cupolas",
}
_ACRONYMS = {"hc": "HC", "acc": "ACC", "dp": "DP"}


class Listing(Struct, frozen=True):
    id: str
    goods: Any
    is_own: bool
    usual: list[str]
    """The built-in value of each figure that the campaign changed."""


def page(state: State) -> Page:
    sections = {section: _listings(state, section) for section in Catalog.model_fields}
    classes = {
        title: [listing for listing in sections["designs"] if listing.goods.kind == kind]
        for kind, title in _CLASSES.items()
    }
    everything = [listing for listings in sections.values() for listing in listings]
    context = {
        "state": state,
        "sections": sections,
        "classes": {title: listings for title, listings in classes.items() if listings},
        "own": sum(listing.is_own for listing in everything),
        "changed": sum(bool(listing.usual) for listing in everything),
        "descriptions": descriptions,
        "titled": titled,
        "capital": capital,
    }
    designs = counted(len(sections["designs"]), "design")
    summary = f"{designs}, with weapons and equipment, at this campaign's prices."
    return Page("catalog.html", "roadwar/catalog.html", "Catalog", context, "Catalog", summary)


def _listings(state: State, section: str) -> list[Listing]:
    """The campaign's own entries come first."""
    catalog, shipped = state.catalog, built_in(state.rules.construction)
    usual = getattr(
        shipped.with_parts(missing_parts(shipped, [*catalog.weapons, *state.brought_parts])),
        section,
    )
    listings = [
        Listing(id_, goods, id_ not in usual, list(_changes(goods, usual.get(id_, goods))))
        for id_, goods in getattr(catalog, section).items()
    ]
    return sorted(listings, key=lambda listing: not listing.is_own)


def _changes(goods: Form | int, usual: Any) -> Iterator[str]:
    if goods == usual:
        return
    if isinstance(goods, int):
        yield dollars(usual)
        return
    now = goods.model_dump()
    for key, was in usual.model_dump().items():
        if now[key] != was and key not in ("vehicle", "stat_line"):
            yield f"{_ACRONYMS.get(key, key.replace('_', ' '))}: {_plain(key, was)}"


def _plain(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = [
            f"{item['type']} ({item['mount']})" if key == "weapons" else f"{name} {item}"
            for name, item in value.items()
            if item is not None
        ]
    if value in (None, "", []):
        return "none"
    if isinstance(value, list):
        return ", ".join(value)
    return dollars(value) if key.endswith("cost") else str(value)
