"""CAMP_KEY: the one secret of a sealed campaign, from which every other is derived."""

import hmac
import os
import secrets

from camp.files.problems import CallError

VARIABLE = "CAMP_KEY"

_SHORTEST = 32


class Key:
    def __init__(self, text: str) -> None:
        if len(text) < _SHORTEST:
            raise CallError(f"{VARIABLE} is too short to be safe; make one with 'camp keygen'")
        self._secret = text.encode(errors="replace")

    @classmethod
    def from_environment(cls) -> "Key | None":
        text = os.environ.get(VARIABLE, "").strip()
        return cls(text) if text else None

    def derive(self, campaign: str, purpose: str) -> bytes:
        return hmac.digest(self._secret, f"{campaign}:{purpose}".encode(), "sha256")


def new_key() -> str:
    return f"camp-key-{secrets.token_hex(32)}"
