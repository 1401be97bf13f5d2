"""Taking the envelopes that a host has merged into inbox/, as if their pull requests were open."""

from collections.abc import Iterable, Sequence

from camp.engine import merged
from camp.engine.campaign import Campaign
from camp.engine.merged import Merged
from camp.files.problems import Problems
from camp.forge.checkout import Checkout, SentAt, sent_trailer
from camp.forge.holds import Slot
from camp.forge.parsed_pull import ParsedPull
from camp.forge.submissions import speaks_for


def find(
    checkout: Checkout, campaign: Campaign, homes: Iterable[str]
) -> tuple[list[Merged], list[str]]:
    """The envelopes for the open window, and what is wrong with any that cannot be read."""
    problems = Problems()
    found = [e for home in homes for e in merged.find(campaign, checkout.root / home, problems)]
    return found, [f"{problem.path}: {problem.message}" for problem in problems]


def take(
    checkout: Checkout, campaign: Campaign, envelopes: Sequence[Merged], pulls: Sequence[ParsedPull]
) -> tuple[list[str], list[str]]:
    """Move the newest of each to its place, and delete the rest. `pulls` are the merged ones.

    Return the trailers for the commit, and a line about each that its sender may not send.
    """
    trailers, faults = [], []
    origins = [(*_origin(checkout, envelope, pulls), envelope) for envelope in envelopes]
    for sent, author, envelope in sorted(origins, key=lambda origin: origin[0]):
        slot, players = Slot(campaign, envelope.owed), envelope.owed.players
        if author is not None and not set(players) & set(speaks_for(campaign, author)):
            name = envelope.file.relative_to(checkout.root).as_posix()
            owners = " or ".join(players)
            faults.append(f"{name}: only {owners} may send this, and {author} sent it")
        elif sent >= slot.last_sent(checkout):
            merged.take(campaign, envelope)
            trailers.append(sent_trailer(slot.key(checkout), sent))
        envelope.file.unlink(missing_ok=True)
    return trailers, faults


def _origin(
    checkout: Checkout, envelope: Merged, pulls: Sequence[ParsedPull]
) -> tuple[SentAt, str | None]:
    """When it was sent, and by whom. One that a host committed has no sender, and is trusted."""
    path = envelope.file.relative_to(checkout.root).as_posix()
    blob = checkout.git("rev-parse", f"HEAD:{path}")
    # Whoever forks after a merge carries the file too, so the first to have it is its sender.
    for parsed in sorted((p for p in pulls if p.head), key=lambda parsed: parsed.sent):
        added = checkout.git("log", "--format=%H %at", f"--find-object={blob}", parsed.head)
        if added:
            commit, written = added.splitlines()[-1].split()
            sent = parsed.sent if commit == parsed.head else min(parsed.sent, SentAt(int(written)))
            return sent, parsed.pull.author
    return SentAt(int(checkout.git("log", "-1", "--format=%ct", "--", path))), None
