"""What a campaign plays by: its sides, its house rules and its designs."""

from collections.abc import Mapping

from camp.contract import Place, Settings, titled
from camp.games.starship import fleets
from camp.games.starship.catalog import CATALOG, read_catalog
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.sheets import Design
from camp.games.starship.state import Battle, Fleet


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    rules = config["rules"].read(HouseRules) or HouseRules()
    designs = read_catalog(data.get(CATALOG), rules)
    battle = Battle(rules, designs)
    for player, side in players.items():
        battle.fleets[player] = Fleet(player, side or player, player)
    _check_sides(battle, config)
    return {
        "rules": rules.model_dump(mode="json"),
        "designs": {id_: design.for_record() for id_, design in designs.items()},
    }


def _check_sides(battle: Battle, config: Place) -> None:
    if len(battle.sides) < 2:
        mend = "give one of them another 'side'" if len(battle.fleets) > 1 else "add a player"
        config["players"].error(f"Starship needs two or more sides; {mend}", "SS-14")
    for side in battle.rules.side_tons:
        if side not in battle.sides:
            config["rules"]["side_tons"][side].unknown("side", side, battle.sides, "SS-15")
    ships = [d for d in battle.designs.values() if d.is_armed and not d.is_craft]
    if not ships:
        config["game"].error(f"{CATALOG} leaves no design of ship with a weapon", "SS-15")
        return
    least = min(ships, key=lambda design: design.tons)
    for side in battle.sides:
        if (tons := fleets.allowance(battle, battle.players_of(side)[0])) < least.tons:
            own = side in battle.rules.side_tons
            at = config["rules"]["side_tons"][side] if own else config["rules"]["tons"]
            at.error(
                f"each player of the side '{side}' would have {tons:,} tons, and the smallest "
                f"armed ship, the {least.name}, is of {least.tons:,}; "
                f"raise the house rule '{'side_tons' if own else 'tons'}'",
                "SS-15",
            )


def start(settings: Settings) -> Battle:
    battle = Battle(HouseRules(), {})
    for player, seat in settings.get("players", {}).items():
        battle.fleets[player] = Fleet(player, seat.get("side", player), titled(player))
    configure(battle, settings)
    return battle


def configure(battle: Battle, settings: Settings) -> None:
    """Sides and the sheets of ships in play are not touched."""
    battle.rules = HouseRules.model_validate(settings["rules"])
    designs = settings["designs"].items()
    battle.designs = {id_: Design.from_record(id_, plain) for id_, plain in designs}
    seats = settings.get("players", {}).items()
    battle.retired = frozenset(player for player, seat in seats if seat.get("retired") == "out")
