"""The base for the usual game: a set-up, then numbered turns with one file of orders a player."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from camp.engine.dice import Dice
from camp.engine.events import Event
from camp.engine.game import Game, Owed, Standing, Window, ranks
from camp.engine.settings import Settings
from camp.files.forms import Form, Place
from camp.files.words import titled

R = TypeVar("R", bound=Form)
S = TypeVar("S", bound="TurnState[Any]")

SETUP = "setup"


def turn_id(number: int) -> str:
    """A turn's name in paths and in the record: `setup` for 0, then `t01`, `t02` and so on."""
    return f"t{number:02}" if number else SETUP


def _orders_path(number: int, player: str) -> str:
    return f"turns/{turn_id(number)}/orders/{player}.yaml"


@dataclass
class TurnState(Generic[R]):
    """The state of a `TurnGame` with house rules `R`. Subclass it, as a dataclass, to add to it."""

    rules: R
    _: KW_ONLY
    turn: int = 0
    """0 is the set-up. A game that has none starts at 1."""
    players: list[str] = field(default_factory=list)
    retired: set[str] = field(default_factory=set)
    """The players who have retired and left no bot."""
    scores: dict[str, int] = field(default_factory=dict)
    """Each player's score, from 0. A game with its own `standings` need not keep it."""
    is_over: bool = False
    winners: list[str] = field(default_factory=list)


class TurnBegan(Event, kw_only=True):
    """What `TurnGame.open_next` yields until the last turn has been played."""

    rule: str = "turns"
    number: int

    def apply(self, state: Any) -> None:
        state.turn = self.number


class GameEnded(Event, kw_only=True):
    """What `TurnGame.open_next` yields after the last turn."""

    rule: str = "turns"
    winners: list[str]

    def apply(self, state: Any) -> None:
        state.is_over, state.winners = True, list(self.winners)


class TurnGame(Game[S]):
    """A game of numbered turns, in each of which the players send secret orders.

    `forms` needs "orders", and "founding" if the game has a set-up. The game gives `new_state`,
    `check`, `resolve`, `draft` and `describe`, and may override anything else.
    """

    house_rules: ClassVar[type[Form]]
    """The form of `rules:` in campaign.yaml. Every key needs a default."""
    turn_word: ClassVar[str] = "Turn"
    """What titles call a turn, such as "Round"."""
    founding_word: ClassVar[str] = "founding"
    """What messages call the file of the set-up, such as "fleet"."""

    def settings(
        self, players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
    ) -> Settings:
        """Read the house rules, and insist on two players or more."""
        if len(players) < 2:
            config["players"].error(f"{self.title} needs two or more players")
        rules = config["rules"].read(self.house_rules) or self.house_rules()
        return {"rules": rules.model_dump(mode="json")}

    @abstractmethod
    def new_state(self, rules: Any, settings: Settings) -> S:
        """The state before anything has happened. `configure` then seats the players."""

    def start(self, settings: Settings) -> S:
        state = self.new_state(self.house_rules.model_validate(settings["rules"]), settings)
        self.configure(state, settings)
        return state

    def configure(self, state: S, settings: Settings) -> None:
        """Put the house rules and the seats in force."""
        seats = settings["players"]
        state.rules = self.house_rules.model_validate(settings["rules"])
        state.players = list(seats)
        state.retired = {player for player, seat in seats.items() if seat.get("retired") == "out"}
        state.scores = dict.fromkeys(seats, 0) | state.scores

    def turn(self, state: S) -> str:
        return turn_id(state.turn)

    def turn_title(self, turn: str) -> str:
        return "Set-up" if turn == SETUP else f"{self.turn_word} {int(turn[1:])}"

    def last_turn(self, state: S) -> int:
        """The game's length: the house rule `turns`, unless this is overridden."""
        return int(state.rules.turns)

    def senders(self, state: S) -> Iterable[str]:
        """The players who owe a file now: all who have not retired, unless this is overridden."""
        return [player for player in state.players if player not in state.retired]

    def window(self, state: S) -> Window | None:
        """Ask for organizations/<player>.yaml in the set-up, and then for each turn's orders."""
        if state.is_over:
            return None
        kind = "orders" if state.turn else "founding"
        owed = []
        for player in self.senders(state):
            if state.turn:
                path, what = _orders_path(state.turn, player), "orders"
            else:
                path, what = f"organizations/{player}.yaml", self.founding_word
            owed.append(Owed(path, (player,), self.forms[kind], what))
        return Window(self.turn(state), kind, tuple(owed), secret=True)

    def could_owe(self, state: S, path: str) -> bool:
        """Whether `path` is a player's orders for a later turn."""
        later = range(state.turn + 1, self.last_turn(state) + 1)
        return any(path == _orders_path(n, player) for n in later for player in state.players)

    def open_next(self, state: S, dice: Dice) -> Iterator[Event]:
        """Begin the next turn, or end the game after the last. List both events in `events`."""
        if state.is_over:
            return
        if state.turn < self.last_turn(state):
            yield TurnBegan(number=state.turn + 1)
        else:
            yield GameEnded(winners=[row.player for row in self.standings(state) if row.rank == 1])

    def standings(self, state: S) -> list[Standing]:
        """The players by their `scores`, highest first."""
        return [
            Standing(player, rank, state.scores[player], titled(player))
            for player, rank in ranks(state.scores).items()
        ]

    def winners(self, state: S) -> list[str]:
        return list(state.winners)

    def players_json(self, state: S) -> dict[str, Any]:
        return {player: {"score": score} for player, score in state.scores.items()}
