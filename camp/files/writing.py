"""Writes that leave a file whole or absent, never cut short."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

PARTIAL = ".camp-partial"

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _NoAliases(_DUMPER):  # type: ignore[misc, valid-type]
    def ignore_aliases(self, data: object) -> bool:
        return True


def as_yaml(content: Mapping[str, Any]) -> str:
    is_flat = not any(isinstance(value, dict | list) for value in content.values())
    return yaml.dump(
        dict(content),
        Dumper=_NoAliases,
        default_flow_style=False if is_flat else None,
        sort_keys=False,
        allow_unicode=True,
        width=1000,
    )


def write_atomically(file: Path, content: bytes) -> None:
    partial = file.with_name(f".{os.getpid()}{PARTIAL}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(file)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
