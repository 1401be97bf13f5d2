"""An envelope travels through chats and editors, as any other file does."""

import random
import textwrap

import pytest

from camp.engine.envelope import Address, Envelope, EnvelopeError, public_half, seal
from tests.club import link
from tests.files import mutations
from tests.files.kinds import SAVED

SEALED = "turns/t01/bury/red.sealed"

CARRIED = SAVED | {
    "wrapped, with odd spaces": lambda text: " \u00a0\n\t".join(textwrap.wrap(text, 70)).encode(),
    "with invisible breaks": lambda text: "\u200b\u00ad".join(textwrap.wrap(text, 70)).encode(),
    "in backticks": lambda text: f"```\n{text}```\n".encode(),
    "in a named block": lambda text: f"```yaml\n{text}```\n".encode(),
    "in curly quotes": lambda text: f"“{text.strip()}”".encode(),
    "quoted in a mail": lambda text: "".join(f"> {x}\n" for x in textwrap.wrap(text, 70)).encode(),
}


@pytest.fixture
def sealed(toy, key):
    toy.edit("campaign.yaml", "secrecy: open", "secrecy: sealed")
    toy.run("resolve")
    toy.send("red", {"spot": 3})
    toy.send("blue", {"spot": 1})
    return toy


@pytest.mark.slow
def test_carried_any_way_it_is_delivered_and_opens(sealed, tmp_path):
    file, text = sealed.folder / SEALED, sealed.read(SEALED)
    for way, carry in CARRIED.items():
        (tmp_path / "message.txt").write_bytes(carry(text))
        sealed.run("send", "--as", "red", tmp_path / "message.txt")
        assert Envelope.parse(sealed.read(SEALED)) == Envelope.parse(text), way
        file.write_bytes(carry(text))
        assert sealed.problems() == [], way
    file.rename(file.with_name("Red.SEALED"))
    sealed.run("resolve")
    assert not any(header.get("missed") for header in sealed.headers())
    sealed.run("verify")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: "", "not an envelope"),
        (lambda text: text * 2, "more here than one envelope"),
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> theirs\n", "merge conflict"),
        (lambda text: text[:2000], "cut short"),
        (lambda text: text.replace("camp1", "camp2", 1), "upgrade"),
        (lambda text: text.ljust(2**20 + 1), "limit of 1 MB"),
    ],
)
def test_a_damaged_one_is_returned_with_its_cause(sealed, change, words):
    (sealed.folder / SEALED).write_text(change(sealed.read(SEALED)), encoding="utf-8")
    before, damaged = len(sealed.entries()), sealed.read(SEALED)
    said = sealed.run("resolve", status=1).stderr
    assert said.startswith(f"{SEALED}:1:1: error:")
    assert words in said
    assert [header["kind"] for header in sealed.headers()[before:]] == ["return"]
    kept = {path: text for path, text in sealed.snapshot().items() if path.startswith("drafts/")}
    assert damaged.encode() in kept.values()
    assert not (sealed.folder / SEALED).exists()


@pytest.mark.parametrize("pasted", ["[19:02] Red: {}", "My orders:\n\n{}\nThanks!", "{}\nThanks!"])
def test_a_chats_own_words_around_it_are_named_as_the_fault(sealed, tmp_path, pasted):
    before = sealed.read(SEALED)
    (tmp_path / "message.txt").write_text(pasted.format(before), encoding="utf-8")
    said = sealed.refused("send", "--as", "red", tmp_path / "message.txt")
    assert "message.txt:1:1: error: there is more here than one envelope" in said
    assert sealed.read(SEALED) == before


def test_a_misplaced_or_linked_one(sealed, tmp_path):
    file = sealed.folder / SEALED
    file.rename(file.with_name("red.sealed.txt"))
    assert f"meant to be {SEALED}" in sealed.refused("check")
    link(file, file.with_name("red.sealed.txt").rename(tmp_path / "outside"))
    assert "link to outside" in sealed.refused("check")


@pytest.mark.slow
def test_a_changed_one_is_refused_or_opens_to_the_same_orders():
    key, nonce, address = b"k" * 32, b"n" * 32, Address("club", "t01/bury", "red", "red.yaml")
    sound, refused = seal(address, nonce, "spot: 3\n", public_half(key)), 0
    for seed in range(300):
        try:
            parsed = Envelope.parse(mutations.changed_envelope(sound, random.Random(seed)))
            assert (parsed.open(key), parsed.address) == ((nonce, "spot: 3\n"), address)
        except EnvelopeError:
            refused += 1
    assert refused > 200


def test_what_one_holds_cannot_swell_past_the_limit():
    address = Address("club", "t01/bury", "red", "red.yaml")
    bomb = seal(address, b"n" * 32, "#" * (2**20 + 1), public_half(b"k" * 32))
    with pytest.raises(EnvelopeError, match="limit of 1 MB"):
        Envelope.parse(bomb).open(b"k" * 32)
