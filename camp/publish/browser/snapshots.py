"""A campaign as the zips that the engine opens in a browser. They hold nothing that is secret.

Files are chosen by the record, never by what is in the folder, so no draft, no receipt and
nothing that was sent for the open window can get in.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml
from msgspec.structs import replace

from camp.engine.campaign import Campaign
from camp.engine.envelope import beside
from camp.engine.record import Entry
from camp.files.finding import CONFIG
from camp.files.problems import Problems
from camp.files.tree import plain, read_tree
from camp.files.zips import zip_of

FOR_THE_DESK = "desk/state.zip"
FOR_VERIFY = "data/record.zip"

_SEAT_KEYS = {"side", "bot", "retired"}


class _Dumper(yaml.SafeDumper):
    """Writes a blank as `~`, since camp reads the usual `null` as a word."""


_Dumper.add_representer(type(None), lambda d, _: d.represent_scalar("tag:yaml.org,2002:null", "~"))


def for_the_desk(campaign: Campaign) -> bytes:
    """The settings and the record's entries, which are enough to check a file against."""
    return zip_of(dict([*_settings(campaign), *_entries(campaign)]))


def for_verify(campaign: Campaign) -> bytes:
    """Those, with the files that were resolved and the record's side files, as they are now."""
    folder, paths = campaign.folder, []
    for path, item in campaign.inputs().items():
        paths += [path] if item.text is not None else []
        paths += [beside(path)] if item.commitment else []
    for entry in campaign.entries:
        paths += map(entry.attachment_path, entry.header.attachments)
    found = {path: folder.root / folder.name_of(path) for path in paths}
    files = {
        path: file.read_bytes()
        for path, file in found.items()
        if folder.holds(folder.name_of(path)) and file.is_file()
    }
    return zip_of(files | dict([*_settings(campaign), *_entries(campaign)]))


def _settings(campaign: Campaign) -> Iterator[tuple[str, bytes]]:
    """campaign.yaml and the data files, without their comments, logins and addresses."""
    config = campaign.config
    seats = config.players.items()
    kept = {
        "title": campaign.title,
        "game": config.game,
        "secrecy": config.secrecy,
        "players": {
            id_: seat.model_dump(include=_SEAT_KEYS, exclude_defaults=True) for id_, seat in seats
        },
        "rules": _read(campaign, CONFIG).get("rules"),
    }
    yield CONFIG, _as_file(kept)
    for path in campaign.setup.data:
        yield path, _as_file(_read(campaign, path))


def _read(campaign: Campaign, path: str) -> Mapping[str, Any]:
    source = campaign.folder.source(path, Problems())
    tree = read_tree(source, Problems())[0] if source else None
    return tree if isinstance(tree, dict) else {}


def _as_file(tree: Mapping[str, Any]) -> bytes:
    return yaml.dump(plain(tree), Dumper=_Dumper, sort_keys=False, encoding="utf-8")


def _entries(campaign: Campaign) -> Iterator[tuple[str, bytes]]:
    """The record, less the hash of any secret that is still kept, which could be guessed from it.

    Only an open campaign has such a hash. The entries from there on are chained afresh.
    """
    latest, previous, is_changed = campaign.inputs(), None, False
    for entry in campaign.entries:
        inputs = [
            replace(item, sha256=None) if latest[item.input].text is None else item
            for item in entry.inputs
        ]
        if is_changed := is_changed or inputs != list(entry.inputs):
            entry = Entry.of(replace(entry.header, previous=previous), inputs, entry.events)
            yield entry.path, entry.content
        else:
            yield entry.path, (campaign.folder.root / entry.path).read_bytes()
        previous = entry.hash
