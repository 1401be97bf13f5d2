"""Reading the sides, the house rules, map.yaml and deck.yaml."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from camp.contract import Form, Place, Settings, open_data
from camp.games.skirmish.deck import Deck
from camp.games.skirmish.house_rules import HouseRules
from camp.games.skirmish.state import Force, State
from camp.games.skirmish.terrain import SIDES, Map

MAP, DECK = "map.yaml", "deck.yaml"
DATA = Path(__file__).with_name("data")

F = TypeVar("F", bound=Form)


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    rules = config["rules"].read(HouseRules) or HouseRules()
    if rules.best_help_on > rules.fair_help_on:
        config["rules"].error(
            f"best_help_on is {rules.best_help_on}, and cannot be over "
            f"fair_help_on, which is {rules.fair_help_on}",
            "SK-9",
        )
    field, deck = _read_map(data.get(MAP)), _read_deck(data.get(DECK))
    if (count := len(deck.all_cards())) < 2 * rules.hand:
        (data[DECK]["cards"] if DECK in data else config["rules"]["hand"]).error(
            f"two hands of {rules.hand} need {2 * rules.hand} cards, and the deck has {count}",
            "SK-12",
        )
    return {
        "rules": rules.model_dump(mode="json"),
        "sides": _sides(players, config["players"]),
        "map": field.model_dump(mode="json"),
        "deck": deck.model_dump(mode="json"),
    }


def start(settings: Settings) -> State:
    field, deck = Map.model_validate(settings["map"]), Deck.model_validate(settings["deck"])
    sides = sorted(settings["sides"].items(), key=lambda seat: SIDES.index(seat[1]))
    forces = {player: Force(player, side, _plain_name(player)) for player, side in sides}
    state = State(HouseRules(), field, deck, forces, deck.all_cards())
    configure(state, settings)
    return state


def configure(state: State, settings: Settings) -> None:
    state.rules = HouseRules.model_validate(settings["rules"])
    for player, force in state.forces.items():
        force.has_conceded = settings["players"][player].get("retired") == "out"


def _plain_name(player: str) -> str:
    return player.replace("-", " ").title()


def _sides(players: Mapping[str, str | None], at: Place) -> dict[str, str]:
    if len(players) != len(SIDES):
        there = "is 1" if len(players) == 1 else f"are {len(players)}"
        at.error(f"Skirmish is for two players, and there {there}", "SK-1")
        return {}
    sides: dict[str, str] = {}
    for player, side in players.items():
        if side in sides.values():
            at[player]["side"].error(f"both players are {side}; change one of them", "SK-1")
        elif side in SIDES:
            sides[player] = side
        elif side:
            at[player]["side"].unknown("side", side, SIDES, "SK-1")
    free = (side for side in SIDES if side not in sides.values())
    return sides | {player: next(free) for player in players if player not in sides}


@cache
def _shipped(name: str) -> Place:
    return open_data(DATA / name)


def _usual(name: str, form: type[F]) -> F:
    return form.model_validate(_shipped(name).node, context=_shipped(name))


def _read_map(top: Place | None) -> Map:
    field = top.read(Map) if top else None
    if top and field:
        field.check(top)
    return field or _usual(MAP, Map)


def _read_deck(top: Place | None) -> Deck:
    """A campaign's effects are laid over the usual ones, and its cards replace the usual cards."""
    usual = _usual(DECK, Deck)
    given = top.read(Deck) if top else None
    if not top or not given:
        return usual
    effects = dict(usual.effects)
    for key, effect in given.effects.items():
        changes = {name: getattr(effect, name) for name in effect.model_fields_set}
        effects[key] = effects.get(key, effect).model_copy(update=changes)
    deck = Deck.model_construct(effects=effects, cards=given.cards or usual.cards)
    deck.check(top)
    return deck
