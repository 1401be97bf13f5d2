"""Writing the bots' orders, which are files like anyone's."""

import hmac

import yaml

from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.dice import Stream
from camp.engine.game import Window

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Plain(_DUMPER):  # type: ignore[misc, valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def write_files(campaign: Campaign, window: Window, seed: bytes) -> list[str]:
    """Write the absent files that are left to bots, and return their paths.

    `seed` is never recorded, or anyone could run the bots and read their orders early.
    """
    styles, secrecy, written = seats.bots(campaign), campaign.secrecy, []
    for owed in window.owed:
        if inbox.is_in(campaign, owed) or not styles.keys() >= set(owed.players):
            continue
        player = owed.players[0]
        content = campaign.game.bot_file(
            campaign.fold.state, owed, styles[player], Stream(seed, owed.path)
        )
        if content is not None:
            text = f"# Written by a bot, in the style '{styles[player]}'.\n" + yaml.dump(
                content,
                Dumper=_Plain,
                default_flow_style=None,
                sort_keys=False,
                allow_unicode=True,
                width=1000,
            )
            # The nonce feeds the dice, so a run that is cut short must find the same one again.
            nonce = hmac.digest(seed, f"nonce {owed.path}".encode(), "sha256")
            campaign.folder.write(
                secrecy.place(window, owed), secrecy.wrap(window, owed, player, text, nonce)
            )
            written.append(owed.path)
    return written
