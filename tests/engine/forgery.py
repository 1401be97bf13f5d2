"""Reading and doctoring a record, with no help from camp."""

import hashlib
import json


def read(club):
    """Each entry as a list of its lines' objects, the closing hash included."""
    texts = (club.read(f"record/{name}") for name in club.entries())
    return [[json.loads(line) for line in text.splitlines()] for text in texts]


def text_of(lines):
    return "".join(json.dumps(x, separators=(",", ":"), ensure_ascii=False) + "\n" for x in lines)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def write(club, entries, rehash):
    """`rehash` is "nothing", "entry" (each closing hash) or "chain" (the links too)."""
    previous = None
    for name, lines in zip(club.entries(), entries, strict=True):
        if rehash == "chain":
            lines[0]["previous"] = previous
        if rehash != "nothing":
            lines[-1]["hash"] = previous = sha256(text_of(lines[:-1]))
        club.write(f"record/{name}", text_of(lines))


def first(entries, **wanted):
    """The first line with these values, and its entry's index and line number."""
    return next(
        (line, index, number)
        for index, lines in enumerate(entries)
        for number, line in enumerate(lines, 1)
        if wanted.items() <= line.items()
    )
