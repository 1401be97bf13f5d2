"""Ids and numbers as words."""

from functools import lru_cache
from typing import Any


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def titled(id_: str) -> str:
    """An id as a name: `zap-4` is Zap 4."""
    return " ".join(map(capital, id_.split("-")))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def counted(count: int, thing: str, things: str | None = None) -> str:
    return f"{count:,} {thing if abs(count) == 1 else things or thing + 's'}"


def listed(words: Any, conjunction: str = "and") -> str:
    *most, last = [*map(str, words)] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
