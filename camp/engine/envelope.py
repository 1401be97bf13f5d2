"""Envelopes: orders that only the referee can read, with a commitment that anyone can check."""

import base64
import hashlib
import re
import zlib
from typing import Any

import msgspec

from camp.files.problems import CampError
from camp.files.source import MOST_BYTES
from camp.files.typing_slips import conflict_mark

NONCE_BYTES = 32
SUFFIX = ".sealed"

_PREFIX = "camp1"
_SMALLEST = 4096  # more than a whole draft comes to, so that ordinary orders all look alike
_SHAPE = re.compile(rf"{_PREFIX}\.([\w-]+)\.([\w-]+)", re.ASCII)
_ANY_VERSION = re.compile(r"camp[1-9][0-9]*\.")
_AMID_TEXT = re.compile(rf"{_PREFIX}\.[\w-]{{100,2000}}\.[\w-]{{1000}}", re.ASCII)
_WRAPPING = re.compile(r"""[\s`>"'“”‘’\u00ad\u200b\u2060\ufeff]+""")


class EnvelopeError(CampError):
    """An envelope cannot be used. The message never holds anything that was sealed."""


class Address(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    campaign: str
    window: str
    player: str
    path: str

    def commit_to(self, nonce: bytes, text: str) -> str:
        fields = "".join(f"{field}\n" for field in msgspec.structs.astuple(self))
        return hashlib.sha256(fields.encode() + nonce + text.encode()).hexdigest()

    def is_bound(self, commitment: str, nonce: bytes, text: str) -> bool:
        """Whether these give `commitment`. A longer nonce could swallow the orders' start."""
        return len(nonce) == NONCE_BYTES and self.commit_to(nonce, text) == commitment


class _Clear(Address, frozen=True, forbid_unknown_fields=True):
    commitment: str


class Envelope(msgspec.Struct, frozen=True):
    address: Address
    commitment: str
    _clear: bytes
    _sealed: bytes

    @classmethod
    def parse(cls, text: str) -> "Envelope":
        match = _SHAPE.fullmatch(_bare(text))
        if not match:
            raise EnvelopeError(_why_not(text))
        try:
            clear, sealed = _decoded(match[1]), _decoded(match[2])
            *address, commitment = msgspec.structs.astuple(msgspec.json.decode(clear, type=_Clear))
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise EnvelopeError("this envelope is damaged or cut short; send it again") from None
        return cls(Address(*address), commitment, clear, sealed)

    def open(self, private_key: bytes) -> tuple[bytes, str]:
        """Return the nonce and the orders."""
        from cryptography.exceptions import InvalidTag

        try:
            padded = _suite().decrypt(self._sealed, _private(private_key), info=self._clear)
        except (InvalidTag, ValueError):
            raise EnvelopeError(
                "this envelope does not open: it was changed, cut short, or sealed with an old "
                "key; seal the orders again, from the newest site or campaign"
            ) from None
        inflater = zlib.decompressobj()
        try:
            content = inflater.decompress(padded, NONCE_BYTES + MOST_BYTES + 1)
            nonce, text = content[:NONCE_BYTES], content[NONCE_BYTES:].decode()
        except (zlib.error, UnicodeDecodeError):
            raise EnvelopeError("this envelope does not hold text") from None
        if not inflater.eof or len(content) > NONCE_BYTES + MOST_BYTES:
            raise EnvelopeError("what this envelope holds is cut short, or over the limit of 1 MB")
        if not self.address.is_bound(self.commitment, nonce, text):
            raise EnvelopeError("what this envelope holds does not match its commitment")
        return nonce, text


def seal(address: Address, nonce: bytes, text: str, public_key: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    clear = msgspec.json.encode(
        _Clear(**msgspec.structs.asdict(address), commitment=address.commit_to(nonce, text))
    )
    packed = zlib.compress(nonce + text.encode(), 9)
    padded = packed.ljust(max(_SMALLEST, 1 << (len(packed) - 1).bit_length()), b"\0")
    sealed = _suite().encrypt(
        padded, X25519PublicKey.from_public_bytes(bytes.fromhex(public_key)), info=clear
    )
    return f"{_PREFIX}.{_encoded(clear)}.{_encoded(sealed)}\n"


def commitment_of(text: str) -> str | None:
    """The commitment of the envelope that `text` is, if it is one."""
    try:
        return Envelope.parse(text).commitment
    except EnvelopeError:
        return None


def is_envelope(text: str) -> bool:
    """Whether `text` is an envelope, perhaps with a chat's words around it."""
    bare = _bare(text)
    return bool(_ANY_VERSION.match(bare) or _AMID_TEXT.search(bare))


def _bare(text: str) -> str:
    """`text` without the wrapping, quoting and fences that chats and editors add."""
    return _WRAPPING.sub("", re.sub(r"\A\s*```\w+\n", "", text))


def _why_not(text: str) -> str:
    if conflict_mark(text.split("\n")):
        return "a merge conflict was left here; send the orders again"
    bare = _bare(text)
    if _ANY_VERSION.match(bare) and not bare.startswith(f"{_PREFIX}."):
        return "this envelope was sealed by a newer camp; upgrade camp"
    if _AMID_TEXT.search(bare):
        return f"there is more here than one envelope; keep just the code that starts '{_PREFIX}.'"
    return "this is not an envelope; it must hold just the code that sealing gave"


def public_half(private_key: bytes) -> str:
    return str(_private(private_key).public_key().public_bytes_raw().hex())


def beside(path: str, suffix: str = SUFFIX) -> str:
    return path.removesuffix(".yaml") + suffix


# Open campaigns seal nothing, and start faster without cryptography.
def _suite() -> Any:
    from cryptography.hazmat.primitives.hpke import AEAD, KDF, KEM, Suite

    return Suite(KEM.X25519, KDF.HKDF_SHA256, AEAD.AES_128_GCM)


def _private(key: bytes) -> Any:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(key)


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))
