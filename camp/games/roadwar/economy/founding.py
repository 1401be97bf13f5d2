"""Founding an organization (RW-4 to RW-6), at the start or later (RW-50)."""

from collections.abc import Iterable, Iterator

from camp.contract import Event, Place, dollars
from camp.games.roadwar import events
from camp.games.roadwar.economy import designs, purchases
from camp.games.roadwar.forms.orders import Founding
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import ASSETS


def catch_up(state: State) -> int:
    """What a newcomer gets for each level of Supply."""
    rules = state.rules
    return max(state.period.week - 1, 0) * rules.supply_income * rules.catch_up_percent // 100


class Budget:
    """The founding points, as a bot or a sample spends them. What is left of them is cash."""

    def __init__(self, rules: HouseRules, wanted: Iterable[str]) -> None:
        """Buy a further level of each `wanted` asset, while assets take at most half the points."""
        self.rules, self.spent = rules, 0
        self.assets = dict.fromkeys(ASSETS, rules.min_starting_asset)
        for asset in wanted:
            levels = sum(self.assets.values()) + 1
            if 2 * levels * rules.op_per_asset_level <= rules.founding_points:
                self.assets[asset] += 1
        op = rules.founding_points - sum(self.assets.values()) * rules.op_per_asset_level
        self.points = op * rules.skill_points_per_op

    def cash(self, less_points: int = 0) -> int:
        points, rules = self.points - less_points, self.rules
        return points * rules.cash_per_op // rules.skill_points_per_op - self.spent

    def spend(self, skills: dict[str, int], cash: int, keep: int = 0) -> bool:
        """Pay for a character and `cash` more, if that leaves `keep`. Return whether it did."""
        points = self.rules.skill_points(skills)
        if points > self.points or self.cash(points) < cash + keep:
            return False
        self.points, self.spent = self.points - points, self.spent + cash
        return True


def found(state: State, player: str, founding: Founding, at: Place) -> Iterator[Event]:
    rules = state.rules
    if founding.colour and founding.color:
        at["color"].error("'color' and 'colour' are the same key; keep one of them")
    assets = {asset: founding.assets.get(asset, 0) for asset in ASSETS}
    for asset, level in assets.items():
        if level < (least := rules.min_starting_asset):
            at["assets"][asset].error(
                f"every asset must be bought; write '{asset}: {least}' or more", "RW-6"
            )

    asset_op = sum(assets.values()) * rules.op_per_asset_level
    skill_points = purchases.skill_points(state, founding.characters.values())
    # Counted in skill points, since a house rule can leave part of an OP.
    left = (rules.founding_points - asset_op) * rules.skill_points_per_op - skill_points
    if left < 0:
        character_op = -(-skill_points // rules.skill_points_per_op)
        at["characters"].error(
            f"assets ({asset_op} OP) and characters ({character_op} OP) come to "
            f"{asset_op + character_op} OP, and you have {rules.founding_points}; buy less",
            "RW-4",
        )
    cash = max(left, 0) * rules.cash_per_op // rules.skill_points_per_op
    yield events.Founded(
        player=player,
        name=founding.name or player,
        kind=founding.kind,
        about=founding.about,
        colour=founding.colour or founding.color,
        emblem=founding.emblem,
        assets=assets,
        asset_op=asset_op,
        skill_points=skill_points,
        cash=cash,
    )

    org = state.organizations[player]
    if state.period.week:
        extra = assets["supply"] * catch_up(state)
        cash += extra
        yield events.CaughtUp(
            player=player, weeks=state.period.week - 1, cash=extra, immunity=rules.immunity_periods
        )
    yield from purchases.recruit(state, org, founding.characters, at["characters"], founding=True)
    yield from designs.file(state, org, founding.designs, at["designs"])
    yield from designs.buy(state, org, founding.designs, at["designs"])
    yield from purchases.buy(state, org, founding.units, at["units"], founding.designs)
    if org.cash < 0 <= left:
        at["units"].error(
            f"units and gear cost {dollars(cash - org.cash)}, and your points leave "
            f"{dollars(cash)}; spend {dollars(-org.cash)} less",
            "RW-4",
        )
