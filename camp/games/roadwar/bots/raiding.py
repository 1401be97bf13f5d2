"""Choosing raids: how many, with which vehicles, and on what."""

from typing import Any, NamedTuple

from camp.contract import Stream
from camp.games.roadwar.bots import estimates
from camp.games.roadwar.bots.choices import Unassigned
from camp.games.roadwar.bots.estimates import Rating, Site
from camp.games.roadwar.bots.styles import Style
from camp.games.roadwar.model.state import Organization, State

# A raid's worth is in hundredths of a point of prestige.
_VEHICLE = 10  # what each vehicle in a failed raid is likely to cost
_LEADER = 30
_LAST_LEVEL = 65  # percent, as a raid is void if another takes the level first (RW-30)
_WHIM = 60  # bots that judged alike would all pile onto one asset
_SURE = 0.85
_RETHINKS = 2
_ENOUGH_FOR_AN_ESCORT = 4


class _Car(NamedTuple):
    unit: str
    driver: str
    rating: Rating


class _Raid(NamedTuple):
    value: float
    site: int
    cars: list[_Car]


def raids(
    state: State, org: Organization, style: Style, free: Unassigned, dice: Stream, *, most: int
) -> list[dict[str, Any]]:
    """Plan by the rough sums. A hard bot then fights each raid, and rethinks any that loses."""
    planner = _Planner(state, org, style, free, dice)
    plan = planner.best_plan(most)
    for _ in range(_RETHINKS if style.is_hard else 0):
        lost = [raid for raid in plan if not planner.passes_trial(raid)]
        if not lost:
            break
        for raid in lost:
            planner.strengths[raid.site] *= 1.4
        plan = planner.best_plan(most)
    return [
        {
            "target": planner.sites[raid.site].target.id,
            "asset": planner.sites[raid.site].asset,
            "units": free.take({car.unit: car.driver for car in raid.cars}),
        }
        for raid in plan
    ]


def _wants_an_escort(state: State, org: Organization) -> bool:
    is_rewarded = state.period.week < state.rules.weeks or state.rules.defence_prestige
    return bool(org.assets["supply"] and is_rewarded)


class _Planner:
    def __init__(
        self, state: State, org: Organization, style: Style, free: Unassigned, dice: Stream
    ) -> None:
        self.state, self.org, self.style, self.dice = state, org, style, dice
        self.sites = estimates.sites(state, org, studies=style.is_hard)
        self.worths = [self._worth(site) for site in self.sites]
        self.strengths = [1.0] * len(self.sites)
        """How much stronger than it seems each defence has proved."""
        self.gifts = [self._gift(site) for site in self.sites]
        self.passed: list[tuple[int, list[_Car]]] = []
        cars = [
            _Car(unit.id, who.id, estimates.rating(state, unit, who))
            for unit, who in free.best_crews(free.fighters())
        ]
        self.cars = sorted(cars, key=lambda car: -car.rating.fire * car.rating.toughness)
        if len(self.cars) >= _ENOUGH_FOR_AN_ESCORT and _wants_an_escort(state, org):
            self.cars.pop()

    def _worth(self, site: Site) -> int:
        state, target = self.state, site.target
        is_leader = state.score(target) == max(map(state.score, state.active()))
        worth = (
            100 * state.rules.raid_prestige
            + 100 * state.rules.upset_prestige * state.is_upset(self.org, target)
            + self.style.favours.get(site.asset, 0)
            + _LEADER * is_leader
            + self.dice.below(_WHIM)
            - _WHIM // 2
        )
        could_be_late = target.assets[site.asset] == 1 and any(
            other is not self.org and other.assets["command"] >= self.org.assets["command"]
            for other in state.enemies(target)
        )
        return worth * _LAST_LEVEL // 100 if could_be_late else worth

    def _gift(self, site: Site) -> float:
        """What it costs to hand this one rival the prestige for a defence (RW-65)."""
        state = self.state
        if not site.guards:
            return 0
        return 100 * state.rules.defence_prestige * site.alert / len(state.enemies(self.org))

    def best_plan(self, most: int) -> list[_Raid]:
        most = min(most, len(self.cars), len(self.sites))
        plans = [self._plan(count) for count in range(most + 1)]
        return [self._trimmed(raid) for raid in max(plans, key=lambda p: sum(r.value for r in p))]

    def _plan(self, count: int) -> list[_Raid]:
        """Deal the cars into `count` teams, and let the weakest team choose first."""
        plan: list[_Raid] = []
        most = min(self.state.rules.raid_size, self.style.raid_size)
        for number in reversed(range(count)):
            cars = self.cars[number::count][:most]
            taken = [raid.site for raid in plan]
            options = (self._raid(n, cars) for n in range(len(self.sites)) if n not in taken)
            if (best := max(options, key=lambda raid: raid.value)).value > 0:
                plan.append(best)
        return plan

    def _chance(self, site: int, cars: list[_Car]) -> float:
        team = [car.rating for car in cars]
        return estimates.chance(self.state, team, self.sites[site], self.strengths[site])

    def _raid(self, site: int, cars: list[_Car]) -> _Raid:
        chance = self._chance(site, cars)
        risk = 1 if self.state.is_last_period else _VEHICLE * self.style.caution / 100
        loss = risk * len(cars) + self.gifts[site]
        return _Raid(chance * self.worths[site] - (1 - chance) * loss, site, cars)

    def _trimmed(self, raid: _Raid) -> _Raid:
        """The raid less the cars that it can spare, which can then defend."""
        while len(raid.cars) > 2 and self._chance(raid.site, raid.cars[:-1]) >= _SURE:
            raid = raid._replace(cars=raid.cars[:-1])
        return raid

    def passes_trial(self, raid: _Raid) -> bool:
        """Whether it wins either of two battles against the defence that is expected."""
        if (raid.site, raid.cars) in self.passed:
            return True
        crews, site = {car.unit: [car.driver] for car in raid.cars}, self.sites[raid.site]
        if any(estimates.succeeds(self.state, self.org, crews, site, self.dice) for _ in range(2)):
            self.passed.append((raid.site, raid.cars))
            return True
        return False
