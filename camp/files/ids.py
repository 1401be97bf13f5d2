"""Ids: lower-case words with hyphens, in any script."""

import re
import unicodedata
from functools import lru_cache

MOST_ID_BYTES = 100  # two players' ids must fit in one file name
_MOST_FOLDED = 1000  # far more than any id, and Unicode's folding can be slow


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """Fold case and separators, so that `Zap 4`, `zap_4` and `zap-4` are one word."""
    folded = unicodedata.normalize("NFKC", text[:_MOST_FOLDED]).lower().strip().strip("“”‘’")
    hyphenated = re.sub(r"[\s_\-\u2010-\u2015]+", "-", folded)
    return re.sub(r"-?/-?", "/", hyphenated)


def is_id(word: str) -> bool:
    return all(
        part and all(unicodedata.category(letter)[0] in "LNM" for letter in part)
        for part in word.split("-")
    )


def id_from(text: str) -> str:
    """Make an id of any text by dropping what an id cannot hold. It may come out empty."""
    kept = "".join(letter if is_id(letter) else " " for letter in slug(text))
    return "-".join(kept.split())
