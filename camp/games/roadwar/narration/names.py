"""What reports call things, and the headings that they file them under."""

from camp.contract import listed, titled
from camp.games.roadwar.model.plans import CallOut, Party
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import wordings

INCOME = "Income"
CALL_OUTS = "Call outs"
PRISONERS = "Prisoners"
RECKONING = "The reckoning"

_SITES = {
    "command": "Command post",
    "intelligence": "Intelligence post",
    "repair": "Repair shop",
    "supply": "Supply convoy",
    "personnel": "Personnel quarters",
}


class Names:
    def __init__(self, state: State) -> None:
        self.state = state

    def say(self, what: str, **blanks: object) -> str:
        return wordings.say(what, self.state.period.turn, **blanks)

    def org(self, player: str) -> str:
        return self.state.organizations[player].name

    def whose(self, player: str) -> str:
        name = self.org(player)
        return f"{name}’{'' if name.endswith('s') else 's'}"

    def site(self, player: str, asset: str) -> str:
        return f"{self.whose(player)} {_SITES[asset]}"

    def unit(self, player: str, unit: str) -> str:
        return self.state.organizations[player].units[unit].label

    def person(self, player: str, character: str) -> str:
        return self.state.organizations[player].characters[character].label

    def unit_of(self, ref: str) -> str:
        return f"{self.state.unit(ref).label} ({self.org(ref.partition('/')[0])})"

    def person_of(self, ref: str) -> str:
        return f"{self.state.character(ref).label} ({self.org(ref.partition('/')[0])})"

    def party(self, player: str, party: Party) -> str:
        people = self.state.organizations[player].characters
        names = [
            f"{self.unit(player, unit)} ({', '.join(people[who].label for who in crew)})"
            for unit, crew in party.units.items()
        ]
        if party.pedestrians:
            names.append(f"{listed(people[who].label for who in party.pedestrians)} on foot")
        return listed(names) or "nobody"

    def raid(self, raider: str, defender: str, asset: str) -> str:
        return f"{self.org(raider)} against {self.org(defender)}: {titled(asset)}"

    def duel(self, call: CallOut) -> str:
        by, against = map(self.person_of, call.fighters)
        return f"Duel: {by} against {against}"

    def battle_title(self, id_: str) -> str:
        """A battle's own title, whether or not it is set yet."""
        kind, _, rest = id_.partition("-")
        if kind == "duel":
            call = self.state.period.duels[id_].call
            by, against = self.person(call.player, call.by), self.person(call.target, call.against)
            return f"The duel of {by} and {against}"
        raid = self.state.period.sorties[rest].raid
        site = self.site(raid.target, raid.asset)
        return f"The road to {site}" if kind == "patrol" else f"The raid on {site}"

    def booking(self, id_: str, sides: tuple[str, str], player: str) -> str:
        what = "a patrol battle " if id_.startswith("patrol-") else ""
        rival = sides[1] if sides[0] == player else sides[0]
        return f"{self.battle_title(id_)}: {what}against {self.org(rival)}"

    def heading(self, battle: str) -> str:
        """The heading that a battle is told under. A patrol battle shares the raid's."""
        kind, _, rest = battle.partition("-")
        if kind == "duel":
            return self.duel(self.state.period.duels[battle].call)
        sortie = self.state.period.sorties[rest]
        return self.raid(sortie.raider, sortie.raid.target, sortie.raid.asset)
