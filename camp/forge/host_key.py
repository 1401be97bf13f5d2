"""The host's own copy of CAMP_KEY, since a forge never shows a secret again."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from camp.engine.key import VARIABLE, new_key
from camp.files.ids import id_from
from camp.files.problems import CallError
from camp.forge.connect import Remote


def key_file(remote: Remote) -> Path:
    """Where it is kept: outside the repository, so that it cannot be committed."""
    folder = platformdirs.user_config_path("camp", appauthor=False) / "keys"
    return folder / id_from(urlsplit(remote.server).netloc) / f"{remote.name.lower()}.txt"


def key_for(remote: Remote) -> str:
    """The kept key, or else the one in the environment, or else a new one."""
    file, given = key_file(remote), os.environ.get(VARIABLE, "").strip()
    kept = file.read_text(encoding="utf-8-sig").strip() if file.exists() else ""
    if kept and given and kept != given:
        raise CallError(f"{VARIABLE} is not the key in {file}; unset it, or move that file away")
    return kept or given or new_key()


def keep(remote: Remote, key: str) -> None:
    file = key_file(remote)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    if not file.read_bytes().strip():
        file.write_text(f"{key}\n", encoding="utf-8")
