"""Reading the sides, the house rules, map.yaml and deck.yaml."""

from collections.abc import Mapping
from pathlib import Path

from camp.contract import (
    Place,
    Settings,
    listed,
    nearest,
    quoted,
    read_data,
    read_two_sides,
    titled,
)
from camp.games.skirmish.deck import Deck
from camp.games.skirmish.house_rules import HouseRules
from camp.games.skirmish.state import Force, State
from camp.games.skirmish.terrain import SIDES, Map

MAP, DECK = "map.yaml", "deck.yaml"
DATA = Path(__file__).with_name("data")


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
        "sides": read_two_sides(players, {side: side for side in SIDES}, config["players"], "SK-1"),
        "map": field.model_dump(mode="json"),
        "deck": deck.model_dump(mode="json"),
    }


def new_state(rules: HouseRules, settings: Settings) -> State:
    field, deck = Map.model_validate(settings["map"]), Deck.model_validate(settings["deck"])
    sides = sorted(settings["sides"].items(), key=lambda seat: SIDES.index(seat[1]))
    forces = {player: Force(player, side, titled(player)) for player, side in sides}
    return State(rules, field, deck, forces, deck.all_cards())


def _read_map(top: Place | None) -> Map:
    field = top.read(Map) if top and _check_whole_map(top) else None
    if top and field:
        field.check(top)
    return field or read_data(DATA / MAP, Map)


def _check_whole_map(top: Place) -> bool:
    """Report a file with only a key or two, which was meant to change the usual map."""
    keys = Map.model_fields
    if not isinstance(top.node, dict) or not top.node.keys() <= keys.keys():
        return True
    missing = [key for key in keys if keys[key].is_required() and key not in top.node]
    if len(missing) > 1:
        top.error(
            f"this file replaces the whole map, so it needs {listed(missing)} too; "
            "'camp skirmish map' prints the usual one, to start from",
            "SK-2",
        )
    return len(missing) <= 1


def _read_deck(top: Place | None) -> Deck:
    """Read deck.yaml, whose effects change the usual ones and whose cards replace them."""
    usual = read_data(DATA / DECK, Deck)
    if not top:
        return usual
    are_whole = _check_whole_cards(top["cards"], usual)
    given = top.read(Deck)
    if not given or not are_whole:
        return usual
    effects = dict(usual.effects)
    for key, effect in given.effects.items():
        changes = {name: getattr(effect, name) for name in effect.model_fields_set}
        effects[key] = effects.get(key, effect).model_copy(update=changes)
    deck = Deck.model_construct(effects=effects, cards=given.cards or usual.cards)
    deck.check(top)
    _warn_of_idle_effects(deck, usual, top["effects"])
    return deck


def _check_whole_cards(at: Place, usual: Deck) -> bool:
    """Report each card with neither effect, which was meant to change a usual one."""
    cards = at.node if isinstance(at.node, dict) else {}
    partial = [
        key
        for key, card in cards.items()
        if card is None or (isinstance(card, dict) and card.keys() <= {"name", "copies"})
    ]
    for key in partial:
        meant = None if at.problems.is_flooded else nearest(key, usual.cards, cutoff=0.7)
        advice = "'camp skirmish deck' prints them, to start from"
        if meant and meant != key:
            advice = f"did you mean '{meant}'? {advice}"
        at[key].error(
            f"{quoted(key)} needs 'town' and 'open', as these cards replace all the usual ones; "
            + advice,
            "SK-12",
        )
        del cards[key]  # or each of the two would be told as missing too
    return not partial


def _warn_of_idle_effects(deck: Deck, usual: Deck, at: Place) -> None:
    cards = [card for card in deck.cards.values() if card.copies]
    used = {effect for card in cards for effect in (card.town, card.open)}
    if not used <= deck.effects.keys():
        return  # the slip is in a card, and has been told there
    for key, effect in deck.effects.items():
        # A copy of the usual deck with some cards struck out leaves usual effects idle.
        if key not in used and effect != usual.effects.get(key):
            meant = None if key in usual.effects else nearest(key, used, cutoff=0.7)
            advice = f"did you mean '{meant}'?" if meant else "make it a card's 'town' or 'open'"
            at[key].warn(
                f"no card in the deck has the effect {quoted(key)}, so this does nothing; {advice}",
                "SK-13",
            )
