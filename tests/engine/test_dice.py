"""Dice, against their definition: HMAC-SHA256(seed, "<label>:<n>"), with rejection sampling."""

import hashlib
import hmac
from collections import Counter
from itertools import product

import pytest

from camp.contract import Dice, Roll

SEED = bytes(range(32))


def defined_bytes(label, blocks=40):
    messages = (f"{label}:{n}".encode() for n in range(blocks))
    return b"".join(hmac.new(SEED, message, hashlib.sha256).digest() for message in messages)


@pytest.mark.parametrize("label", ["detect-a-b-command", "бой"])
@pytest.mark.parametrize(("sides", "fair"), [(2, 256), (6, 252), (20, 240), (129, 129), (256, 256)])
def test_a_die_is_the_next_byte_that_is_fair(label, sides, fair):
    faces = tuple(byte % sides + 1 for byte in defined_bytes(label) if byte < fair)
    assert Dice(SEED).roll(label, len(faces), sides) == Roll(sum(faces), faces)


def test_a_large_die_takes_two_bytes_high_first():
    raw = defined_bytes("big")
    pairs = [high * 256 + low for high, low in zip(raw[::2], raw[1::2], strict=True)]
    expected = [pair % 10_000 for pair in pairs if pair < 60_000]
    stream = Dice(SEED).stream("big")
    assert [stream.below(10_000) for _ in expected] == expected


def test_a_stream_goes_on_where_it_left_off():
    faces = [byte % 6 + 1 for byte in defined_bytes("battle") if byte < 252]
    stream = Dice(SEED).stream("battle")
    assert stream.d6() == faces[0]
    assert stream.pick("abcdef") == "abcdef"[faces[1] - 1]
    assert stream.d6(1000) == sum(faces[2:1002])


def test_the_order_of_evaluation_does_not_matter():
    labels = [f"roll-{number}" for number in range(20)]
    first, second = Dice(SEED), Dice(SEED)
    second.stream(labels[0]).d6(50)
    forwards = {label: first.roll(label, 3) for label in labels}
    assert {label: second.roll(label, 3) for label in reversed(labels)} == forwards


def test_the_seed_matters():
    assert Dice(SEED).roll("a", 30) != Dice(SEED[::-1]).roll("a", 30)


@pytest.mark.parametrize("seed", [SEED, bytes(32), b"\xff" * 32])
def test_two_dice_are_fair_and_independent_across_labels(seed):
    seen = Counter(Dice(seed).roll(f"roll-{number}", 2).faces for number in range(7200))
    chi_squared = sum((seen[pair] - 200) ** 2 / 200 for pair in product(range(1, 7), repeat=2))
    assert chi_squared < 66.6  # the 99.9% point for 35 degrees of freedom


def test_a_total_thrown_at_the_table_replaces_only_its_own_roll():
    dice = Dice(SEED, {"thrown": 11, "spare": 3})
    assert dice.roll("thrown", 2) == Roll(11, ())
    assert dice.roll("other", 2) == Dice(SEED).roll("other", 2)
    assert dice.used == {"thrown": 11}
