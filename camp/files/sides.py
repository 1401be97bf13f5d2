"""Who plays which of two sides."""

from collections.abc import Mapping

from camp.files.forms import Place


def read_two_sides(
    players: Mapping[str, str | None], words: Mapping[str, str], at: Place, rule: str
) -> dict[str, str]:
    """Give each of two players a side, reporting any fault in campaign.yaml under `rule`.

    `words` has the side that each word means. Players who name none take the free ones in order.
    """
    both = list(dict.fromkeys(words.values()))
    if players and len(players) != len(both):
        there = "is 1" if len(players) == 1 else f"are {len(players)}"
        at.error(f"this game is for two players, {' and '.join(both)}, and there {there}", rule)
        return {}
    sides: dict[str, str] = {}
    for player, word in players.items():
        if not word:
            continue
        if word not in words:
            at[player]["side"].unknown("side", word, both, rule)
        elif words[word] in sides.values():
            at[player]["side"].error(f"both players are {words[word]}; change one of them", rule)
        else:
            sides[player] = words[word]
    free = (side for side in both if side not in sides.values())
    return sides | {player: next(free) for player in players if player not in sides}
