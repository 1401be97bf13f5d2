"""What phones, word processors and newcomers do to YAML: mended if harmless, else explained."""

import re
from collections.abc import Iterator

import yaml

from camp.files.problems import Mark

# With two spaces to a tab, a key one tab deeper lines up with the key after a "- ".
TAB = "  "

# YAML would take the last three for line ends, which editors do not count as such.
_ODD_SPACE = re.compile(r"[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_TAB_AFTER_DASH = re.compile(r"^([ \t]*-)\t")
_OPENS_TEXT_BLOCK = re.compile(r"[:-] [|>][-+0-9]*(?: +#.*)?$")
_CURLY = r"(?:[“”„]([^“”„]*)[”“]|‘((?:[^‘’]|’(?=\w))*+)’)"
_CURLY_VALUE = rf"^([ \t-]*+(?:[^:#]+: +)?){_CURLY}(?= *(?:#|$))"
_CURLY_IN_BRACKETS = rf"([:,\[{{] *){_CURLY}(?= *[:,\]}}])"
_OPENS_BRACKETS = r"[ \t-]*+(?:[^:#]+: +)?[\[{]"
_FENCE = re.compile(r"```(?:ya?ml)?")
_CONFLICT = re.compile(r"(?:<{7}|>{7})(?: |$)|={7}$")
_TIGHT_COLON = r"[ \t-]*+([^\W\d][\w /-]*)(?!(?<= \d):\d|(?<= \d\d):\d):(?!//)(\S.*)"
_KEY_AND_TEXT = r"[ \t-]*+([^:#\[{]+): +([^\s\"'\[{].*)"
_TEXT_AFTER_QUOTES = r"""[ \t-]*+([^:#\[{]+): +((?:"[^"]*"|'[^']*'|\[[^\]]*\]) *\w.*)"""
_COMMENT = r" #(?: |$)"
_PAIRS = r"[a-z][\w/-]*: +(?:[\[{$\d].*|[a-z][\w/-]*(?:, .*: .*)?)"
_STARTS_WITH_KEY = r"[ \t-]*+[a-z][\w/-]*:"
_NO_CONTENT = r"\s*(#|---|$)"
_SENTENCE = r"""\s*+[^-\[{"'&!*?%|>`]((?!: |:$).)*"""
_MOST_SHOWN = 200
_WIDE_COLON = r"[ \t-]*+\w[\w /-]*："


def tidy(text: str) -> list[str]:
    """Return the lines with odd spaces and curly quotes made plain. No line moves."""
    lines = [line.rstrip() for line in _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)).split("\n")]
    written = [number for number, line in enumerate(lines) if line]
    # A chat keeps the indents of what stands between these, and they get copied with it.
    if written and _FENCE.fullmatch(lines[written[0]]) and lines[written[-1]] == "```":
        lines[written[0]] = lines[written[-1]] = ""
    for number in list(_outside_text_blocks(lines)):
        line = lines[number] = _TAB_AFTER_DASH.sub(r"\1 ", lines[number])
        if line.lstrip().startswith("#"):
            lines[number] = line.replace("\t", " ")
        elif not line.isascii():
            curly = _CURLY_IN_BRACKETS if re.match(_OPENS_BRACKETS, line) else _CURLY_VALUE
            lines[number] = re.sub(curly, _straighten, line)
    return lines


def without_curly_quotes(text: str) -> str:
    """Strip curly quotes from a value that `tidy` missed, since it or its brackets span lines."""
    match = None if text.isascii() else re.fullmatch(_CURLY, text)
    return match[1] or match[2] or "" if match else text


def indented_by_tabs_alone(lines: list[str]) -> bool:
    indents = "".join(
        _indent(lines[number])
        for number in _outside_text_blocks(lines)
        if not lines[number].lstrip().startswith("#")
    )
    return set(indents) == {"\t"}


def conflict_mark(lines: list[str]) -> Mark | None:
    return next((Mark(n) for n, line in enumerate(lines, 1) if _CONFLICT.match(line)), None)


def tight_colon(text: str) -> str | None:
    """Say how to mend `key:value`, if that is what `text` is."""
    if match := re.match(_TIGHT_COLON, text):
        return f"put a space after the colon: {match[1]}: {match[2][:_MOST_SHOWN]}"
    if re.match(_WIDE_COLON, text):
        return "write a plain colon and a space in place of the wide colon ："
    return None


def is_an_entry(line: str) -> bool:
    """Whether it looks like an item or a key, though YAML has joined it to the line above."""
    return bool(re.match(r" *(- |[a-z][a-z_-]*:(?!//)\S)", line))


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[Mark, str]:
    """Turn the parser's complaint into a place and a way to mend it."""
    problem, context = error.problem or "", error.context or ""
    # The two parsers give up at different points in a line that starts with %.
    if stray := next((n for n, text in enumerate(lines, 1) if text.startswith("%")), None):
        return Mark(stray), "a line cannot start with %; to make it a comment, put a # before it"
    found = error.problem_mark
    at = Mark(min(found.line + 1, len(lines)), found.column + 1) if found else Mark()
    began = error.context_mark
    start = Mark(began.line + 1, began.column + 1) if began else at
    line = lines[at.line - 1]

    if "\t" in _indent(line):
        return Mark(at.line), "tabs and spaces are mixed in the indentation; use spaces only"
    first = start.line if re.search("simple key|quoted scalar", context) else at.line
    if spaces := _missing_indent(lines, first):
        return Mark(first), f"start this line, and every line of this text, with {spaces} spaces"
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            at = Mark(at.line, line.rfind("\\", 0, at.column) + 1 or at.column)
            return at, "a backslash has a meaning inside \"double quotes\"; use 'single quotes'"
        return start, "this quotation mark is never closed"
    if context.endswith(" a tag"):
        return start, "text that starts with ! needs quotes around it"
    suspect = start.line if "simple key" in context else at.line
    for number in (suspect, _line_before(lines, suspect)):
        if advice := tight_colon(lines[number - 1]):
            return Mark(number, len(re.split("[:：]", lines[number - 1])[0]) + 1), advice
    opening = next(
        (n for n, text in enumerate(lines, 1) if not re.match(_NO_CONTENT, text)), at.line
    )
    if opening < at.line and re.fullmatch(_SENTENCE, lines[opening - 1]):
        return Mark(opening), (
            "this line has no key and colon; if it is a greeting or a note, "
            "delete it, or put a # before it"
        )
    if "flow" in context:
        if "node" in context:  # the parser has marked where it gave up, not the bracket
            start = _last_open_bracket(lines[: at.line]) or start
        return start, (
            "this bracket is never closed, or a comma is missing after it; "
            "text inside brackets needs quotes if it has a colon, a comma or a #"
        )
    if "simple key" in context:
        return start, "this line needs a colon and a space after its key, or a '- ' before it"
    for pattern in (_KEY_AND_TEXT, _TEXT_AFTER_QUOTES):
        if (match := re.match(pattern, line)) and at.column > match.start(2):
            return at, _mended(match[1], re.split(_COMMENT, match[2])[0].rstrip())
    if line.startswith("```"):
        return at, "the ``` lines came along from a chat or a web page; delete them"
    if "cannot start any token" in problem:
        return at, f"text that starts with {line[at.column - 1 :][:1]} needs quotes around it"
    if "not allowed" in problem or "expected" in problem:
        return at, (
            "this line does not line up with those above it; check the spaces before it, "
            "and the colon and any quotes on it and on the line above"
        )
    return at, "this is not YAML that camp can read; retype the line"


def _mended(key: str, text: str) -> str:
    """Say what the value lacks, and show the whole line as it can be copied."""
    if re.fullmatch(_PAIRS, text):
        advice, value = "a key inside another needs braces around it", f"{{{text}}}"
    elif re.fullmatch(r"- \$?\d[\d,.]*", text):
        advice, value = "a minus takes no space after it", f"-{text[2:]}"
    elif text.startswith("- "):
        advice, value = "a list on the line of its key needs brackets", f"[{text[2:]}]"
    elif _has_quotes_inside_quotes(text):
        advice, value = f"the {text[0]} inside this text ends it too soon", _quoted(text[1:-1])
    else:
        cause = "has a colon" if re.search(r":( |$)", text) else f"starts with {text[0]}"
        advice, value = f"text that {cause} needs quotes around it", _quoted(text)
    return f"{advice}: {key}: {value}" if len(text) <= _MOST_SHOWN else advice


def _has_quotes_inside_quotes(text: str) -> bool:
    """True of `'Alice's Angels'`, and not of `"Ace" and "Deuce"`."""
    quote, inside = text[0], text[1:-1]
    if quote not in "'\"" or text[-1] != quote:
        return False
    return inside.count(quote) % 2 == 1 or inside.partition(quote)[2][:1].isalnum()


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if re.search(r'["\\]', text) else f'"{text}"'


def _missing_indent(lines: list[str], number: int) -> str | None:
    """How many spaces this line needs, if it is prose that has fallen out from under a `|`."""
    outside = [n for n in _outside_text_blocks(lines[:number]) if lines[n].lstrip()[:1] != "#"]
    if len(outside) < 2 or outside[-1] != number - 1:
        return None
    opener, line = lines[outside[-2]], lines[number - 1]
    if not _OPENS_TEXT_BLOCK.search(opener) or re.match(_STARTS_WITH_KEY, line) or "```" in line:
        return None
    return str(len(_indent(opener)) + 2) if _indent(opener) else "two"


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _last_open_bracket(lines: list[str]) -> Mark | None:
    opened = []
    for number, line in enumerate(lines, 1):
        for bracket in re.finditer(r"[][{}]", line.partition("#")[0]):
            if bracket[0] in "[{":
                opened.append(Mark(number, bracket.end()))
            elif opened:
                opened.pop()
    return opened[-1] if opened else None


def _line_before(lines: list[str], number: int) -> int:
    written = (n for n in range(number - 1, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#"))
    return next(written, number)


def _outside_text_blocks(lines: list[str]) -> Iterator[int]:
    """Yield the index of each line that is not prose under a `|` or `>`."""
    block_indent = None
    for number, line in enumerate(lines):
        if not line or (block_indent is not None and len(_indent(line)) > block_indent):
            continue
        block_indent = len(_indent(line)) if _OPENS_TEXT_BLOCK.search(line) else None
        yield number


def _straighten(match: re.Match[str]) -> str:
    inside = match[2] if match[2] is not None else match[3]
    return match[1] + "'" + inside.replace("'", "''") + "'"
