"""rolls.yaml: dice that the players of an open campaign threw at the table."""

from camp.engine.campaign import Campaign
from camp.files.forms import Form
from camp.files.values import Table, Whole, Word


class Rolls(Form):
    others = "totals"
    totals: Table[Word, Whole] = {}


def rolls_path(turn: str) -> str:
    return f"turns/{turn}/rolls.yaml"


def read_rolls(campaign: Campaign) -> dict[str, int]:
    """The totals that this turn's rolls.yaml gives."""
    if campaign.secrecy.is_sealed:
        return {}
    top = campaign.folder.optional(rolls_path(campaign.turn), campaign.problems)
    rolls = top.read(Rolls) if top else None
    if not top or not rolls:
        return {}
    known = campaign.game.table_rolls(campaign.state)
    used = used_rolls(campaign, campaign.turn)
    for label, total in rolls.totals.items():
        at = top["totals"][label]
        if label not in known:
            at.unknown("roll", label, known)
        elif total not in known[label]:
            at.error(f"these dice show {known[label][0]} to {known[label][-1]}, not {total}")
        elif used.get(label, total) != total:
            at.warn(f"this roll was already used, as {used[label]}, and that stands")
    return rolls.totals


def used_rolls(campaign: Campaign, turn: str) -> dict[str, int]:
    return {
        label: total
        for entry in campaign.entries
        if entry.header.turn == turn
        for label, total in entry.header.rolls.items()
    }
