"""Compiling camp's templates on a second core, while the first imports and reads the record."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from camp.files.finding import CONFIG
from camp.publish import cores
from camp.publish.rendering import environment

_SHARED = "site"


class _Compiled(jinja2.BytecodeCache):
    """Nothing goes to the disk."""

    def __init__(self, code: Callable[[], dict[str, bytes]]) -> None:
        self.code = code

    def load_bytecode(self, bucket: Bucket) -> None:
        if code := self.code().get(bucket.key):
            bucket.bytecode_from_string(code)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code()[bucket.key] = bucket.bytecode_to_string()


@contextmanager
def compiling_for(campaigns: Sequence[Path]) -> Iterator[None]:
    """Begin on the templates that these campaigns seem to need. Any other is compiled on use."""
    if not cores.can_fork():
        yield
        return
    jinja = environment()

    def compile_all() -> dict[str, bytes]:
        code: dict[str, bytes] = {}
        jinja.bytecode_cache = _Compiled(lambda: code)
        mentioned = " ".join([_SHARED, *map(_letters_of_config, campaigns)])
        for name in jinja.list_templates(extensions=["html", "xml"]):
            if name.partition("/")[0] in mentioned:
                jinja.get_template(name)
        return code

    with cores.aside(compile_all) as code:
        jinja.bytecode_cache = _Compiled(code)
        try:
            yield
        finally:
            jinja.bytecode_cache = None


def _letters_of_config(campaign: Path) -> str:
    """To read it properly would take the very imports that this is meant to run beside."""
    if (campaign / CONFIG).is_file():
        with suppress(OSError), (campaign / CONFIG).open(encoding="ascii", errors="ignore") as file:
            return "".join(filter(str.isalpha, file.read(10_000).lower()))
    return ""
