"""The work of `camp starship hit`: getting the dice, and keeping the result."""

import json
import re
import secrets
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click
import msgspec

from camp.contract import CallError, Clerk, Dice, Event, Line, listed, nowhere, quoted
from camp.games.starship import narration, table, views
from camp.games.starship.amendments import attacker
from camp.games.starship.damage import Hit, Roller, RollRequest, rolling, strike
from camp.games.starship.events import Rolled, Struck, SweepRolled
from camp.games.starship.ship_argument import find_sheet, raise_first_error, save_sheet
from camp.games.starship.state import Ship, State


class HitOptions(NamedTuple):
    damage: int | None
    sweep: Sequence[str]
    roll: bool
    seed: str | None
    armor: int | None
    by: str | None
    save: Path | None
    as_json: bool


def apply_hit(
    clerk: Clerk[State], directory: Path | None, typed: str, weapon: str, options: HitOptions
) -> None:
    state, ship, file, in_campaign, caution = find_sheet(clerk, directory, typed, options.save)
    by = _attacker(state, ship, options) if in_campaign else ""
    if options.by and not in_campaign:
        raise CallError("--by is for a ship in a campaign, which is written as in alice/dart")
    if not ship.is_present:
        raise CallError(f"{ship.name} is out of the battle: {views.state_of(ship)}")
    thrown = _thrown(state, options)
    armor = ship.armor if options.armor is None else options.armor
    hit = Hit(state.rules.weapon(weapon), armor, by, [], "table")
    events, lines = _strike(state, ship, hit, thrown)
    if in_campaign:
        _record(clerk, directory, state, _reported(ship, weapon, events, options), by, options)
        ship, lines = clerk.state(directory).ships[ship.key], []
    kept = save_sheet(clerk, ship, options.save or file)
    if options.as_json:
        result = {"events": msgspec.to_builtins(events), "ship": views.ship_json(ship)}
        click.echo(json.dumps(result, indent=2))
        return
    if thrown.unused:
        lines.append(f"Sweep dice that were not needed: {listed(thrown.unused)}.")
    if not kept and not in_campaign:
        kept = ["Nothing is kept. To go on from hit to hit, add --save FILE."]
    for line in (*lines, "", *views.sheet_lines(ship), *kept, *filter(None, [caution])):
        clerk.say(line)


def _attacker(state: State, ship: Ship, options: HitOptions) -> str:
    if options.as_json or options.save:
        raise CallError("a campaign keeps its own sheets, so leave out --json and --save")
    if state.is_over:
        raise CallError("the battle is over, and its result stands")
    by = attacker(state, ship, options.by, at := nowhere(), "--by")
    raise_first_error(at)
    return by or ""


def _thrown(state: State, options: HitOptions) -> table.Thrown:
    if fault := table.fault_in_damage(state.rules, options.damage):
        raise CallError(f"--damage: {fault} [SS-3]")
    sweeps = " ".join(options.sweep).replace(",", " ").split()
    for die in sweeps:
        if not re.fullmatch("[1-6]", die):
            raise CallError(f"--sweep: a die shows 1 to 6, not {quoted(die)} [SS-7]")
    if sweeps and options.damage is None:
        raise CallError("--sweep needs --damage; or leave out both, and camp rolls all the dice")
    seed = (
        secrets.token_bytes(32) if options.seed is None else options.seed.encode(errors="replace")
    )
    rest: Roller | None = _ask if sys.stdin.isatty() else None
    if options.roll or options.damage is None:
        rest = rolling(Dice(seed))
    return table.Thrown(options.damage, list(map(int, sweeps)), rest)


def _ask(wanted: RollRequest) -> Rolled:
    question = f"Throw a die for the sweep from {wanted.sweep}. It shows"
    return Rolled("", click.prompt(question, type=click.IntRange(1, 6), err=True), [])


def _strike(state: State, ship: Ship, hit: Hit, roll: Roller) -> tuple[list[Event], list[str]]:
    events: list[Event] = []
    lines: list[str] = []
    try:
        for event in strike(state.rules, ship, hit, roll):
            if line := narration.describe(state, event):
                lines += _in_words(line, event.rule)
            event.apply(state)
            events.append(event)
    except table.MissingDieError as stake:
        raise CallError(
            f"this hit needs another die, for the sweep from {stake}. Nothing has changed: "
            "add the die to --sweep, or add --roll [SS-7]"
        ) from None
    return events, lines


def _in_words(line: Line, rule: str) -> Iterator[str]:
    yield f"- {line.text} [{rule}]"
    for throw in line.throws:
        faces = f" ({' + '.join(map(str, throw.faces))})" if len(throw.faces) > 1 else ""
        parts = [f"{'Rolled' if throw.faces else 'You threw'} {throw.total}{faces}"]
        parts += [f"{name} {value:+}" for name, value in throw.modifiers]
        total = throw.total + sum(value for _, value in throw.modifiers)
        sums = f", makes {total}" if throw.modifiers else ""
        needed = f"; needed {throw.needed}" if throw.needed else ""
        yield f"    {', '.join(parts)}{sums}{needed}."


def _reported(ship: Ship, weapon: str, events: list[Event], options: HitOptions) -> dict[str, Any]:
    report: dict[str, Any] = {"ship": ship.key, "weapon": weapon}
    report["damage"] = next(event.roll.total for event in events if isinstance(event, Struck))
    if sweeps := [event.roll.total for event in events if isinstance(event, SweepRolled)]:
        report["sweeps"] = sweeps
    return report if options.armor is None else report | {"armor": options.armor}


def _record(
    clerk: Clerk[State],
    directory: Path | None,
    state: State,
    report: dict[str, Any],
    by: str,
    options: HitOptions,
) -> None:
    if not state.at_table:
        dice = "the table's dice" if options.damage is not None else "dice from `camp starship hit`"
        why = f"A hit outside the round's own fire, with {dice}."
        clerk.amend(directory, "hit", {"why": why, "hit": report | {"by": by}})
        return
    if options.damage is None and options.seed is None:
        # The campaign's own dice can be verified, so they take the place of these.
        report = {key: value for key, value in report.items() if key not in ("damage", "sweeps")}
    clerk.send(directory, by, {"hit": report})
