"""Several ways to say what happens often. Each is true of every event that it may be picked for."""

from zlib import crc32

_WORDINGS = {
    "detected": (
        "The raid was detected on its way in.",
        "Word of the raid reached {defender} in time.",
        "{defender} saw the raiders coming.",
        "The raiders were spotted, and {defender} had warning.",
    ),
    "unseen": (
        "The raid came unseen.",
        "{defender} had no warning.",
        "Nobody saw {raider} coming.",
        "{raider} slipped in unnoticed.",
    ),
    "intercepted": (
        "Patrol {patrol} of {defender} intercepted the raid.",
        "{defender} sent patrol {patrol} to head the raiders off.",
        "Patrol {patrol} of {defender} moved to bar the way.",
    ),
    "went-on": (
        "{going} went on.",
        "{going} pressed on to the objective.",
        "The patrol could not stop {going}.",
    ),
    "met-patrol": (
        "Raiders and patrol met on the road.",
        "The patrol was waiting on the road.",
        "The raiders ran into the patrol.",
    ),
    "met-convoy": (
        "The raiders caught up with the convoy.",
        "The raiders found the truck on the open road.",
        "The convoy came in sight.",
    ),
    "met-raid": (
        "The raiders reached the objective.",
        "{site} came in sight.",
        "The raiders closed on {site}.",
    ),
    "met-nobody": (
        "The raiders found {site} undefended.",
        "Nobody stood between the raiders and {site}.",
    ),
    "success": (
        "{raider} razed {site}.",
        "{raider} left {site} in ruins.",
        "{site} fell to {raider}.",
        "{raider} flattened {site}.",
    ),
    "halted": (
        "{raider} stopped {site}, but spoiled the cargo.",
        "{raider} shot up {site}, trailer and all.",
    ),
    "looted": (
        "{raider} hijacked {site}.",
        "{raider} made off with the cargo of {site}.",
        "{site} fell to {raider}, cargo and all.",
    ),
    "failed": (
        "{site} held out against {raider}.",
        "{raider} failed to bring down {site}.",
        "{site} withstood a raid by {raider}.",
    ),
    "spent": ("{raider} ran out of ammunition in a raid on {site}.",),
    "escaped": (
        "{site} got away from {raider}.",
        "{raider} could not stop {site}.",
        "{site} ran the gauntlet of {raider}.",
    ),
    "holed": (
        "{site} got away from {raider} with its trailer breached.",
        "{raider} breached the trailer of {site}, but could not stop it.",
    ),
    "ran": (
        "{raider} turned tail in a raid on {site}.",
        "{raider} gave up a raid on {site}, and ran.",
    ),
    "wiped-out": (
        "{raider} lost every vehicle in a raid on {site}.",
        "A raid by {raider} on {site} was wiped out.",
        "Not one vehicle came back to {raider} from the raid on {site}.",
    ),
    "void": ("{raider} came too late to {site}.",),
    "called-off": ("{raider} called off a raid on {site}.",),
    "duel": (
        "{winner} killed {loser} in a duel.",
        "{loser} fell to {winner} in a duel.",
        "{winner} won a duel to the death with {loser}.",
    ),
    "refused": (
        "{against} refused to face {by}.",
        "{against} turned down a duel with {by}.",
    ),
    "captured": (
        "{who} was taken prisoner.",
        "{who} fell into enemy hands.",
        "{who} was captured.",
    ),
    "killed": ("{who} was killed.", "{who} died in the fighting.", "{who} did not come home."),
}


def say(what: str, turn: str, /, **blanks: object) -> str:
    """Word an event. The turn and the names pick the wording, so it always reads the same."""
    wordings = _WORDINGS[what]
    # The low bits of a CRC move in step for texts that differ a little.
    pick = crc32(" ".join([what, turn, *map(str, blanks.values())]).encode()) % 1009
    return wordings[pick % len(wordings)].format(**blanks)
