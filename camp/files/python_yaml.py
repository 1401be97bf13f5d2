"""PyYAML's Python parser, made to read as its C parser does.

A browser has only the Python one. Left alone, that refuses a tab between words and a `?` inside
brackets, so the desk would refuse files that `camp check` takes.
"""

# mypy: allow-untyped-calls

from typing import Any, NoReturn

import yaml


class PythonLoader(yaml.BaseLoader):
    _seen_as: dict[str, str] = {}
    """Characters that the scanner takes for others just now. It still keeps them as typed."""

    def peek(self, index: int = 0) -> str:
        character: str = super().peek(index)
        return self._seen_as.get(character, character)

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        start, self._seen_as = self.get_mark(), {"\t": " ", "?": "x"}
        token = super().scan_plain()
        self._seen_as = {}
        if self.flow_level:
            text = self.buffer[start.pointer : self.pointer + 2]
            for n in range(self.pointer - start.pointer + 1):
                if text[n] == ":" and text[n + 1] in ",?[]{}":
                    self._refuse(start, start.pointer + n, "found unexpected ':'")
        for n in range(start.pointer, self.pointer):
            if self.buffer[n] == "\t" and self._is_in_the_indent(n):
                self._refuse(start, n, "found a tab character that violates indentation")
        return token

    def scan_block_scalar_indicators(self, start_mark: yaml.Mark) -> Any:
        self._seen_as = {"#": " ", "\t": " "}
        indicators = super().scan_block_scalar_indicators(start_mark)
        self._seen_as = {}
        while self.peek() in " \t":
            self.forward()
        return indicators

    def scan_block_scalar_indentation(self) -> Any:
        scanned = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            self._refuse(self.get_mark(), self.pointer, "found a tab in the indentation")
        return scanned

    def _is_in_the_indent(self, pointer: int) -> bool:
        before = self.buffer[self.buffer.rfind("\n", 0, pointer) + 1 : pointer]
        return not before.strip() and len(before) <= self.indent

    def _refuse(self, start: yaml.Mark, pointer: int, problem: str) -> NoReturn:
        before = self.buffer[:pointer]
        line, column = before.count("\n"), pointer - before.rfind("\n") - 1
        at = yaml.Mark("", pointer, line, column, None, 0)
        raise yaml.scanner.ScannerError("while scanning a plain scalar", start, problem, at)
