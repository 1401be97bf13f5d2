"""Ids and numbers as words."""

from functools import lru_cache


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=4096)
def titled(id_: str) -> str:
    """An id as a name: `zap-4` is Zap 4."""
    return " ".join(map(capital, id_.split("-")))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
