"""YAML as a tree of text that remembers positions and guesses no types."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from camp.files import typing_slips
from camp.files.ids import slug
from camp.files.problems import FilesError, Mark, Problems, quoted
from camp.files.python_yaml import PythonLoader
from camp.files.source import MOST_BYTES, Source

MOST_DEPTH = 50
MOST_NODES = 100_000

_TOO_DEEP = f"this is nested deeper than the limit of {MOST_DEPTH}"
_LOADER = getattr(yaml, "CBaseLoader", PythonLoader)
_NUMBER = re.compile(r"[-+$]{0,2}\d[\d,]{0,40}")
_REST_OF_NUMBER = re.compile(r"\d+(\.\d+)?")
_SWALLOWED = re.compile(r"[ \t]+(#[^\s#].*|(?<=\w )# \d+$)")
_COLON = re.compile(r"\s*:")
_OWN_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|timestamp)")


class Map(dict[str, Any]):
    """A mapping whose keys are slugs, with the positions of its keys and values."""

    def __init__(self) -> None:
        self.marks: dict[str, tuple[Mark, Mark]] = {}
        self.bare: list[str] = []
        """The keys that stand in braces with no colon, as in `{ace, deuce}`."""

    def rename(self, old: str, new: str) -> None:
        items = [(new if key == old else key, value) for key, value in self.items()]
        self.clear()
        self.update(items)
        self.marks[new] = self.marks[old]

    def gather(self, keys: list[str], under: str) -> None:
        """Move `keys` into a new mapping, under the key `under`."""
        if keys:
            inner = Map()
            inner.update({key: self.pop(key) for key in keys})
            inner.marks.update({key: self.marks[key] for key in keys})
            self[under], self.marks[under] = inner, self.marks[keys[0]]


class Seq(list[Any]):
    def __init__(self) -> None:
        self.marks: list[Mark] = []


Node = Map | Seq | str | None


def read_tree(source: Source, problems: Problems) -> tuple[Node, Mark]:
    """Return the file's one document, or None if it is empty, and where that begins.

    Raises FilesError if the text is not YAML. Lesser faults go to `problems`.
    """
    lines = typing_slips.tidy(source.as_numbered())
    if mark := typing_slips.conflict_mark(lines):
        raise FilesError.at(
            source.path,
            "a merge conflict was left here; keep one version and delete the marker lines",
            mark,
        )
    tabs = [0] * len(lines)
    if typing_slips.indented_by_tabs_alone(lines):
        tabs = [len(line) - len(line.lstrip("\t")) for line in lines]
        lines = [typing_slips.TAB * n + line[n:] for n, line in zip(tabs, lines, strict=True)]
    try:
        return _Builder(source.path, lines, tabs, problems).document()
    except yaml.MarkedYAMLError as error:
        mark, advice = typing_slips.explain(error, lines)
        if "nesting" in str(error.problem):  # the scanner reads ahead to its own limit
            advice = _TOO_DEEP
        raise FilesError.at(source.path, advice, mark) from None
    except yaml.reader.ReaderError as error:
        before = "\n".join(lines).partition(chr(error.character))[0]
        message = "there is a character here that is not text; retype the line"
        raise FilesError.at(source.path, message, Mark(before.count("\n") + 1)) from None


class _Builder:
    """Builds from the parser's events, so that a limit stops it before any harm is done."""

    def __init__(self, path: str, lines: list[str], tabs: list[int], problems: Problems) -> None:
        self.path, self.lines, self.tabs, self.problems = path, lines, tabs, problems
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), Loader=_LOADER)
        self.anchors: dict[str, Node] = {}
        self.aliased = set(re.findall(r"\*([\w-]+)", "\n".join(lines)))
        self.nodes = self.letters = 0

    def document(self) -> tuple[Node, Mark]:
        found: tuple[Node, Mark] = None, Mark()
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                first = next(self.events)
                if (node := self.node(first, 1)) is None:
                    continue
                if found[0] is not None:
                    raise self.error(event, "a second document starts here; delete this line")
                found = node, self.mark(first)
        return found

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f'text that starts with * needs quotes: "*{event.anchor}"')
            return self.copy(self.anchors[event.anchor], event, depth)
        self.count(event, depth)
        if event.tag and not _OWN_TAG.fullmatch(event.tag):
            raise self.error(event, "text that starts with ! needs quotes around it")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(depth)
        else:
            node = self.mapping(bool(event.flow_style), depth)
        if event.anchor:
            self.anchors[event.anchor] = node
            if isinstance(node, str | None) and event.anchor not in self.aliased:
                message = f"&{event.anchor} was read as an anchor; if it is text, quote it"
                self.problems.warn(self.path, message, self.mark(event))
        return node

    def scalar(self, event: Any) -> str | None:
        if event.style:
            return str(event.value)
        end = event.end_mark
        for number in range(event.start_mark.line + 1, min(end.line + 1, len(self.lines))):
            if event.value and typing_slips.is_an_entry(self.lines[number]):
                message = "this line was read as more of the text above it; check its spaces"
                self.problems.warn(self.path, message, Mark(number + 1))
        if end.line < len(self.lines) and (
            swallowed := _SWALLOWED.match(self.lines[end.line], end.column)
        ):
            self.problems.warn(
                self.path,
                f"{quoted(swallowed[1])} was read as a comment; "
                "to keep it, put quotes around the whole value",
                Mark(end.line + 1, swallowed.start(1) + 1),
            )
        return None if event.value in ("", "~") else typing_slips.without_curly_quotes(event.value)

    def sequence(self, depth: int) -> Seq:
        items = Seq()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if (item := self.node(event, depth + 1)) is not None:
                items.append(item)
                items.marks.append(self.mark(event))
        return items

    def mapping(self, in_braces: bool, depth: int) -> Map:
        found = Map()
        merged: list[Node] = []
        last_key, last_end = "", -1
        while not isinstance(key_event := next(self.events), yaml.MappingEndEvent):
            written = self.node(key_event, depth + 1)
            if not isinstance(written, str):
                raise self.error(key_event, "a key must be a plain word; check the brackets here")
            value_event = next(self.events)
            value = self.node(value_event, depth + 1)
            if written == "<<":
                merged += value if isinstance(value, Seq) else [value]
                if not all(isinstance(other, Map) for other in merged):
                    raise self.error(key_event, "<< needs an alias of a mapping, such as <<: *base")
            elif value is None and (advice := typing_slips.tight_colon(written)):
                raise self.error(key_event, advice)
            elif (
                in_braces
                and value is None
                and key_event.start_mark.index == last_end + 1
                and _REST_OF_NUMBER.fullmatch(written)
                and _NUMBER.fullmatch(str(found.get(last_key)))
            ):
                # Inside braces, YAML cuts $2,000 in two at the comma.
                found[last_key] += f",{written}"
                last_end = key_event.end_mark.index
            else:
                last_key, last_end = slug(written), value_event.end_mark.index
                self.put(found, last_key, value, (self.mark(key_event), self.mark(value_event)))
                if in_braces and value is None and not self.has_colon(key_event):
                    found.bare += [last_key]
        for other in merged:
            assert isinstance(other, Map)
            for key in [key for key in other if key not in found]:
                found[key], found.marks[key] = other[key], other.marks[key]
        return found

    def has_colon(self, key: Any) -> bool:
        line = self.lines[min(key.end_mark.line, len(self.lines) - 1)]
        return bool(_COLON.match(line, key.end_mark.column))

    def put(self, found: Map, key: str, value: Node, marks: tuple[Mark, Mark]) -> None:
        if key in found:
            self.problems.error(
                self.path, given_twice(key, found.marks[key][0], marks[0]), marks[0]
            )
        else:
            found[key], found.marks[key] = value, marks

    def copy(self, node: Node, alias: Any, depth: int) -> Node:
        self.count(alias, depth)
        self.letters += len(node) if isinstance(node, str) else 0
        self.letters += sum(map(len, node)) if isinstance(node, Map) else 0
        if self.letters > MOST_BYTES:
            raise self.error(
                alias, "with its aliases expanded, this file is over the limit of 1 MB"
            )
        if isinstance(node, Map):
            mapping = Map()
            mapping.update({key: self.copy(item, alias, depth + 1) for key, item in node.items()})
            mapping.marks.update(node.marks)
            return mapping
        if isinstance(node, Seq):
            items = Seq()
            items.extend(self.copy(item, alias, depth + 1) for item in node)
            items.marks.extend(node.marks)
            return items
        return node

    def count(self, event: Any, depth: int) -> None:
        self.nodes += 1
        if depth > MOST_DEPTH:
            raise self.error(event, _TOO_DEEP)
        if self.nodes > MOST_NODES:
            raise self.error(event, f"this file holds more than the limit of {MOST_NODES:,} items")

    def mark(self, event: Any) -> Mark:
        line, column = event.start_mark.line, event.start_mark.column
        widened = self.tabs[line] if line < len(self.tabs) else 0
        return Mark(line + 1, max(column - widened, 0) + 1)

    def error(self, event: Any, message: str) -> FilesError:
        return FilesError.at(self.path, message, self.mark(event))


def given_twice(key: str, first: Mark, second: Mark) -> str:
    return f"{quoted(key)} is given twice, on lines {first.line} and {second.line}; keep one"


def plain(node: Any) -> Any:
    """A tree as ordinary dicts and lists, without its positions."""
    if isinstance(node, dict):
        return {key: plain(item) for key, item in node.items()}
    return [plain(item) for item in node] if isinstance(node, list) else node
