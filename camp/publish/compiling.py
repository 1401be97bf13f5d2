"""Compiling camp's templates on a second core, while the first is busy with the record."""

from collections.abc import Callable, Collection
from typing import TypeVar

import jinja2
from jinja2.bccache import Bucket

from camp.publish.cores import both, can_fork
from camp.publish.rendering import environment

T = TypeVar("T")


class _Compiled(jinja2.BytecodeCache):
    """It lasts as long as the process. Nothing goes to the disk."""

    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}
        self.folders: set[str] = set()

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self.code:
            bucket.bytecode_from_string(self.code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def while_compiling(folders: Collection[str], work: Callable[[], T]) -> T:
    """Do `work`, and have the pages in these folders of templates/ ready by the time it is done."""
    wanted = set(folders) - _COMPILED.folders
    if not wanted or not can_fork():
        return work()
    jinja = environment()
    jinja.bytecode_cache = _COMPILED

    def compile_all() -> dict[str, bytes]:
        for name in jinja.list_templates(extensions=["html", "xml"]):
            if name.partition("/")[0] in wanted:
                jinja.get_template(name)
        return _COMPILED.code

    result, _COMPILED.code = both(work, compile_all)
    _COMPILED.folders |= wanted
    return result
