"""Seats that the program fills. A bot's orders are files like anyone's."""

from collections.abc import Iterator

import yaml

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.dice import Stream
from camp.engine.game import Owed

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Plain(_DUMPER):  # type: ignore[misc, valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def owed_by_bots(campaign: Campaign) -> Iterator[Owed]:
    """The open window's absent files that no person could send."""
    for owed in inbox.owed_now(campaign):
        if owed.path not in campaign.folder.files and campaign.setup.bots.keys() >= set(
            owed.players
        ):
            yield owed


def write_files(campaign: Campaign, seed: bytes) -> None:
    """`seed` is never recorded, or anyone could run the bots and read their orders early."""
    for owed in list(owed_by_bots(campaign)):
        style = campaign.setup.bots[owed.players[0]]
        content = campaign.game.bot_file(campaign.fold.state, owed, style, Stream(seed, owed.path))
        if content is not None:
            text = yaml.dump(
                content,
                Dumper=_Plain,
                default_flow_style=None,
                sort_keys=False,
                allow_unicode=True,
                width=1000,
            )
            campaign.folder.write(owed.path, f"# Written by a bot, in the style '{style}'.\n{text}")
