"""What a league plays by: its house rules, its bots and league.yaml."""

from collections.abc import Mapping

from camp.contract import Place, Settings, open_data, render_text, slug, titled
from camp.games.league import maps
from camp.games.league.club import CLUB, Club, check_club
from camp.games.league.house_rules import DATA, HouseRules, read_rules
from camp.games.league.state import Force, State

_NOT_A_BOT = ("no", "n", "off", "false", "null")


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    rules = read_rules(config["rules"])
    _check_seats(players, rules, config)
    at = data.get(CLUB) or open_data(DATA / f"{rules.ruleset}.yaml")
    club = at.read(Club) or Club()
    check_club(club, at)
    maps.check_territories(club.territories, players, rules, at["territories"])
    if club.territories and not rules.has_territories:
        at["territories"].warn("these are used only with 'format: stakes' or 'format: map'", "LG-7")
    sections = club.model_dump(mode="json", exclude_defaults=True)
    return {
        "rules": rules.model_dump(mode="json"),
        "bots": {player: True for player in players if _is_bot(config["players"][player])},
        **{section: sections.get(section, {}) for section in Club.model_fields},
    }


def _is_bot(seat: Place) -> bool:
    style = seat.node.get("bot") if isinstance(seat.node, dict) else None
    return isinstance(style, str) and slug(style) not in _NOT_A_BOT


def _check_seats(players: Mapping[str, str | None], rules: HouseRules, config: Place) -> None:
    if len(players) < 2:
        config["players"].error("a league needs two or more players", "LG-1")
    elif len(sides := set(players.values())) == 1 and None not in sides:
        config["players"].error("allies never meet, so give somebody another side", "LG-2")
    if rules.battle_size > 2 and (rules.format != "swiss" or any(players.values())):
        config["rules"]["battle_size"].error(
            "battles of three or more need 'format: swiss' and no sides; set 'battle_size: 2'",
            "LG-5",
        )


def club_in(settings: Settings) -> Club:
    return Club.model_validate({key: settings.get(key, {}) for key in Club.model_fields})


def configure(state: State, settings: Settings) -> None:
    """Put league.yaml in force, and seat any newcomer."""
    state.club, state.bots = club_in(settings), set(settings.get("bots", {}))
    for player, seat in settings["players"].items():
        force = state.forces.setdefault(player, Force(player, titled(player), seat.get("side")))
        force.can_win = not seat.get("retired")
    for id_, territory in state.club.territories.items():
        if id_ not in state.holders:
            state.holders[id_] = territory.home or territory.holder
            if territory.home:
                state.forces[territory.home].home = id_


def starting_files(settings: Settings) -> dict[str, str]:
    """A league.yaml to rename things in: the ruleset's, with territories if they are wanted."""
    rules = HouseRules.model_validate(settings["rules"])
    text = (DATA / f"{rules.ruleset}.yaml").read_text(encoding="utf-8")
    if rules.has_territories:
        made = maps.make_map(list(settings["players"]), club_in(settings))
        is_map = rules.format == "map"
        text += render_text("league/territories.yaml.j2", territories=made, is_map=is_map)
    return {CLUB: text}
