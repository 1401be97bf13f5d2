"""Ids and numbers as words."""

from typing import Any


def capital(text: str) -> str:
    """Put the first letter in upper case. Unlike `str.capitalize`, leave the rest as it is."""
    return text[:1].upper() + text[1:]


def titled(id_: str) -> str:
    """An id as a name: `zap-4` is Zap 4."""
    return " ".join(map(capital, id_.split("-")))


def signed(number: int) -> str:
    """A number with its plus sign or a true minus sign. Zero has neither."""
    return f"{number:+}".replace("-", "−") if number else "0"


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def counted(count: int, thing: str, things: str | None = None) -> str:
    """`1 car` or `2,000 cars`. Give `things` if the plural is not made with an s."""
    return f"{count:,} {thing if abs(count) == 1 else things or thing + 's'}"


def listed(words: Any, conjunction: str = "and") -> str:
    """`a, b and c`, from any iterable."""
    *most, last = [*map(str, words)] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last
