"""What a campaign plays by: its sides, its house rules and its designs."""

from collections.abc import Mapping

from camp.contract import Place, Settings, titled
from camp.games.starship import fleets
from camp.games.starship.catalog import CATALOG, read_catalog
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.sheets import Design
from camp.games.starship.state import Fleet, State


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    rules = config["rules"].read(HouseRules) or HouseRules()
    designs = read_catalog(data.get(CATALOG), rules)
    state = State(rules, designs)
    for player, side in players.items():
        state.fleets[player] = Fleet(player, side or player, player)
    _check_sides(state, config)
    return {
        "rules": rules.model_dump(mode="json"),
        "designs": {id_: design.for_record() for id_, design in designs.items()},
    }


def _check_sides(state: State, config: Place) -> None:
    if len(state.sides) < 2:
        mend = "give one of them another 'side'" if len(state.fleets) > 1 else "add a player"
        config["players"].error(f"Starship needs two or more sides; {mend}", "SS-14")
    for side in state.rules.side_tons:
        if side not in state.sides:
            config["rules"]["side_tons"][side].unknown("side", side, state.sides, "SS-15")
    ships = [d for d in state.designs.values() if d.is_armed and not d.is_craft]
    if not ships:
        config["game"].error(f"{CATALOG} leaves no design of ship with a weapon", "SS-15")
        return
    least = min(ships, key=lambda design: design.tons)
    for side in state.sides:
        if (tons := fleets.allowance(state, state.players_of(side)[0])) < least.tons:
            own = side in state.rules.side_tons
            at = config["rules"]["side_tons"][side] if own else config["rules"]["tons"]
            at.error(
                f"each player of the side '{side}' would have {tons:,} tons, and the smallest "
                f"armed ship, the {least.name}, is of {least.tons:,}; "
                f"raise the house rule '{'side_tons' if own else 'tons'}'",
                "SS-15",
            )


def new_state(rules: HouseRules, settings: Settings) -> State:
    fleets = {
        player: Fleet(player, seat.get("side", player), titled(player))
        for player, seat in settings["players"].items()
    }
    return State(rules, designs_in(settings), fleets)


def designs_in(settings: Settings) -> dict[str, Design]:
    return {id_: Design.from_record(id_, plain) for id_, plain in settings["designs"].items()}
