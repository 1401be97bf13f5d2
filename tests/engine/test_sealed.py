"""Sealed campaigns, through the commands."""

import base64
import hashlib
import hmac
import json
import shutil
import zlib

import pytest
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

from camp.engine.campaign import Campaign
from camp.engine.envelope import Address, seal
from camp.engine.key import Key
from camp.engine.resolve import Resolver
from camp.engine.secrecy import opened_by
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.files.source import Source
from tests.club import KEY, Club, run
from tests.engine import forgery

RAID = {"raids": [{"target": "blue", "asset": "personnel", "units": {"sledge-1": "driver-1"}}]}
RED, BLUE = "turns/w01p1/orders/red.sealed", "turns/w01p1/orders/blue.sealed"


@pytest.fixture
def started(tmp_path, key):
    club = Club(tmp_path / "war")
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "--secrecy", "sealed")
    club.run("resolve")
    return club


@pytest.fixture
def sealed(started):
    """The first period's orders are owed."""
    started.send("red")
    started.send("blue")
    started.run("resolve")
    return started


@pytest.fixture
def revealed(sealed):
    sealed.send("red", RAID)
    sealed.send("blue")
    sealed.run("resolve")
    return sealed


def frozen(club):
    """Stop a run at the moment that it has frozen the window."""
    entries = Resolver(Campaign(Folder(club.folder), Problems(), Key(KEY))).run(close=True)
    assert next(entries).header.kind == "freeze"
    return club


def unpadded(text):
    return base64.urlsafe_b64decode(text + "===")


def forge(club, text, **changes):
    """An envelope as a doctored client could seal it."""
    start = club.headers()[0]
    address = {"campaign": start["campaign"], "window": "w01p1/orders", "player": "red"}
    address |= {"path": "turns/w01p1/orders/red.yaml"} | changes
    club.write(RED, seal(Address(**address), b"n" * 32, text, start["public_key"]))


def test_keygen_prints_a_new_secret_and_nothing_else():
    first, second = run("keygen"), run("keygen")
    assert first.stdout != second.stdout
    assert (len(first.stdout.split()), first.stderr) == (1, "")
    Key(first.stdout.strip())


@pytest.mark.slow
def test_an_envelope_is_as_the_manual_says(sealed):
    """Opened from the definition, with none of camp's code."""
    sealed.send("red", "pass: true\n")
    campaign = sealed.headers()[0]["campaign"]
    prefix, clear, body = sealed.read(RED).strip().split(".")
    private = hmac.digest(KEY.encode(), f"{campaign}:envelopes".encode(), "sha256")
    suite = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)
    padded = suite.decrypt(
        unpadded(body), X25519PrivateKey.from_private_bytes(private), info=unpadded(clear)
    )
    inside = zlib.decompressobj().decompress(padded)
    fields = f"{campaign}\nw01p1/orders\nred\nturns/w01p1/orders/red.yaml\n".encode()
    assert (prefix, len(padded), inside[32:]) == ("camp1", 4096, b"pass: true\n")
    assert json.loads(unpadded(clear))["commitment"] == hashlib.sha256(fields + inside).hexdigest()


@pytest.mark.slow
def test_the_seed_is_as_the_manual_says(revealed):
    *_, opening, freeze, resolve, _ = entries = forgery.read(revealed)
    secret = hmac.digest(KEY.encode(), f"{resolve[0]['campaign']}:dice:1".encode(), "sha256")
    lines = [f"{path} {commitment}" for path, commitment in sorted(freeze[0]["frozen"].items())]
    lines += sorted(line["nonce"] for line in resolve if "nonce" in line)
    assert opening[0]["secret_hash"] == hashlib.sha256(secret).hexdigest()
    assert (
        resolve[0]["seed"] == hmac.digest(secret, "\n".join([*lines, ""]).encode(), "sha256").hex()
    )
    promised = [entry[0]["secret_hash"] for entry in entries if entry[0]["kind"] == "open"]
    assert len(set(promised)) == len(promised) == 3


@pytest.mark.slow
def test_nothing_shows_orders_before_the_reveal(sealed, tmp_path):
    sealed.send("red", "# the walrus strikes at dawn\npass: true\n")
    shutil.rmtree(sealed.folder / "drafts")
    calls = [
        ["status"],
        ["check"],
        ["check", "--json"],
        ["resolve"],
        ["log"],
        ["build", "--out", sealed.folder / "site"],
    ]
    said = "".join(sealed.run(*call).output for call in calls)
    assert "Passed" not in said
    for text in (said.encode(), *sealed.snapshot().values()):
        assert b"walrus" not in text
        assert KEY.encode() not in text
    sealed.run("resolve", "--close")
    assert "walrus" in sealed.read("turns/w01p1/orders/red.yaml")


@pytest.mark.slow
def test_a_pass_and_a_whole_draft_make_envelopes_of_one_size(sealed):
    sealed.send("red")
    whole = len(sealed.read(RED))
    sealed.send("red", "pass: true")
    assert len(sealed.read(RED)) == whole


@pytest.mark.slow
def test_a_player_needs_no_key_and_cannot_resolve(sealed, monkeypatch):
    monkeypatch.delenv("CAMP_KEY")
    sealed.send("red", RAID)
    assert "already been sent" in sealed.run("send", "--as", "red").stdout
    assert sealed.state()["waiting"] == [{"player": "blue", "path": BLUE}]
    (sealed.folder / "drafts/w01p1-orders-red.yaml").unlink()
    assert "Raid on blue" in sealed.run("odds", "--as", "red", "--trials", 1).stdout
    assert "CAMP_KEY" in sealed.run("resolve", "--close", status=2).stderr
    sealed.run("verify")


def test_a_receipt_never_reaches_git(started, tmp_path):
    started.run("draft", "--as", "red")
    file = shutil.move(started.folder / "drafts/setup-founding-red.yaml", tmp_path)
    shutil.rmtree(started.folder / "drafts")
    started.run("send", "--as", "red", file)
    assert started.read("drafts/.gitignore") == "*\n"


def test_nothing_is_sealed_before_the_start(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "--secrecy", "sealed")
    club.run("draft", "--as", "red")
    assert "until the campaign has started" in club.refused("send", "--as", "red")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"campaign": "0" * 32}, "another campaign"),
        ({"window": "setup/founding"}, "another window"),
        ({"player": "blue"}, "another player"),
        ({"path": "turns/w01p1/orders/blue.yaml"}, "another file"),
    ],
)
def test_an_envelope_works_only_where_it_was_sealed_for(sealed, change, message):
    forge(sealed, "pass: true\n", **change)
    assert message in sealed.refused("check")


@pytest.mark.slow
def test_a_copied_envelope_does_not_open_with_its_name_changed(sealed):
    sealed.send("blue", "pass: true")
    prefix, clear, body = sealed.read(BLUE).split(".")
    clear = base64.urlsafe_b64encode(unpadded(clear).replace(b"blue", b"red")).decode().rstrip("=")
    sealed.write(RED, f"{prefix}.{clear}.{body}")
    assert "does not open" in sealed.run("resolve", status=1).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("raids:\n  - target: walrus\n", "red.sealed:2:1: error: line 2 of what is sealed"),
        ("walrus: [\n", "line 1 of what is sealed"),
        ("# walrus\r\npass: true", "not text as camp seals it"),
        ("# walrus" + " " * 2_000_000, "over the limit of 1 MB"),
    ],
    ids=["illegal", "not YAML", "untidy", "bomb"],
)
def test_of_a_bad_sealed_file_only_the_lines_are_told(sealed, text, message):
    forge(sealed, text)
    said = sealed.run("resolve", status=1).output + sealed.read(f"record/{sealed.entries()[-1]}")
    assert message in said
    assert "walrus" not in said


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "pass: true", "camp1.e30.AAAA", "camp1.a.b", "camp1.é.é"])
def test_what_is_no_envelope_is_refused(sealed, text):
    sealed.write(RED, text)
    assert sealed.refused("check").startswith(f"{RED}:1:1: error: this ")


@pytest.mark.slow
def test_an_envelope_survives_being_wrapped_by_a_chat(sealed):
    sealed.send("red", RAID)
    text = sealed.read(RED)
    sealed.write(RED, "\r\n ".join(text[n : n + 70] for n in range(0, len(text), 70)))
    sealed.run("resolve", "--close")
    sealed.run("verify")


def test_plain_orders_and_table_rolls_are_refused(sealed):
    sealed.write("turns/w01p1/orders/red.yaml", RAID)
    sealed.write("turns/w01p1/rolls.yaml", "detect-red-blue-personnel: 2")
    said = sealed.refused("resolve", "--close")
    assert "red.yaml:1:1: error: this window is secret" in said
    assert "rolls.yaml:1:1: error: a sealed campaign takes no table rolls" in said


@pytest.mark.slow
def test_after_the_freeze_nothing_can_be_added_or_changed(sealed):
    sealed.send("red", RAID)
    frozen(sealed).run("draft", "--as", "blue")
    assert "too late" in sealed.refused("send", "--as", "blue")
    kept = sealed.read(RED)
    forge(sealed, "pass: true\n")
    assert "not the file that was frozen" in sealed.refused("resolve")
    sealed.write(RED, kept)
    sealed.write(BLUE, kept)
    assert "after its window was frozen" in sealed.run("resolve").stderr
    assert sealed.headers()[-2]["missed"] == ["turns/w01p1/orders/blue.yaml"]
    sealed.run("verify")


@pytest.mark.slow
def test_a_run_that_is_cut_short_gives_the_same_record_bots_and_all(sealed, tmp_path):
    sealed.edit("campaign.yaml", "[red, blue]", "{red: , blue: {bot: raider}}")
    sealed.send("red", RAID)
    twins = [Club(shutil.copytree(sealed.folder, tmp_path / name)) for name in "ab"]
    frozen(twins[0])
    for twin in twins:
        twin.run("resolve")
    assert forgery.read(twins[0]) == forgery.read(twins[1])
    assert any(event["type"] == "battle-fought" for event in twins[0].log())


def test_a_window_that_cannot_be_resolved_is_not_frozen(started):
    started.send("red")
    assert "at least two" in started.refused("resolve", "--close")


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["check", "resolve"])
def test_a_fault_in_the_rules_quotes_no_orders_and_freezes_nothing(sealed, monkeypatch, rule):
    sealed.send("red")
    sealed.send("blue")
    monkeypatch.setattr(f"camp.games.roadwar.game.RoadWar.{rule}", lambda *args: {}["walrus"])
    assert "walrus" not in sealed.run("resolve", status=1).output
    assert "freeze" not in sealed.entries()[-1]


@pytest.mark.slow
def test_the_players_can_change_until_the_founding_is_resolved(started):
    started.send("red")
    started.edit("campaign.yaml", "[red, blue]", "[red, green]")
    started.send("green")
    started.run("resolve")
    assert list(started.state()["players"]) == ["red", "green"]
    started.run("verify")
    started.edit("campaign.yaml", "secrecy: sealed", "secrecy: open")
    assert "cannot change between open and sealed" in started.refused("status")


@pytest.mark.slow
def test_a_lost_key_opens_the_window_again(sealed, monkeypatch):
    sealed.send("red", RAID)
    frozen(sealed)
    monkeypatch.setenv("CAMP_KEY", "camp-key-" + "f" * 64)
    assert "--new-key" in sealed.refused("resolve")
    sealed.run("resolve", "--new-key")
    assert [owed["player"] for owed in sealed.state()["waiting"]] == ["red", "blue"]
    sealed.run("send", "--as", "red")
    sealed.send("blue")
    sealed.run("resolve")
    assert "a new one opened the window again" in sealed.run("verify").stdout
    sealed.run("resolve", "--new-key", status=2)


def swap_orders(entries):
    line = next(line for line in entries[-2] if line.get("input", "").endswith("blue.yaml"))
    line["text"] += "# more\n"
    line["sha256"] = forgery.sha256(line["text"])


def withhold_orders(entries):
    entries[-2][1].update(text=None, sha256=None)


def stretch_the_nonce(entries):
    line = entries[-2][1]
    line.update(nonce=line["nonce"] + line["text"][0].encode().hex(), text=line["text"][1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("doctor", "message"),
    [
        (lambda entries: entries[-2][0].update(secret="00" * 32), "not the one that was promised"),
        (
            lambda entries: entries[-2][0].update(seed="00" * 32),
            "does not follow from the dice secret",
        ),
        (lambda entries: entries[-3][0]["frozen"].popitem(), "not the ones that were frozen"),
        (
            lambda entries: entries[-2][1].update(nonce="00" * 32),
            "not what its envelope committed to",
        ),
        (swap_orders, "not what its envelope committed to"),
        (withhold_orders, "not what its envelope committed to"),
        (stretch_the_nonce, "not what its envelope committed to"),
        (
            lambda entries: entries[-2][1].update(nonce=entries[-2][1]["nonce"].upper()),
            "not what its envelope committed to",
        ),
        (lambda entries: entries[-3][0].update(kind="open"), "name and first line disagree"),
    ],
    ids=[
        "secret",
        "seed",
        "frozen",
        "nonce",
        "orders",
        "withheld",
        "stretched",
        "case",
        "no freeze",
    ],
)
def test_verify_checks_every_promise_offline(revealed, monkeypatch, doctor, message):
    monkeypatch.delenv("CAMP_KEY")
    assert "4 envelopes" in revealed.run("verify").stdout
    entries = forgery.read(revealed)
    doctor(entries)
    forgery.write(revealed, entries, "chain")
    assert message in revealed.refused("verify")


def test_a_receipt_cannot_open_an_envelope_to_part_of_its_text(sealed):
    forge(sealed, "#pass: true\n")
    receipt = json.dumps({"nonce": (b"n" * 32 + b"#").hex(), "text": "pass: true\n"})
    assert not opened_by(Source("", receipt), Source(RED, sealed.read(RED)))


@pytest.mark.slow
def test_verify_checks_the_envelopes_themselves(revealed):
    revealed.write(RED, revealed.read(BLUE))
    assert revealed.refused("verify").startswith(f"{RED}:1:1: error: this is not the envelope")


@pytest.mark.parametrize("key_is_lost", [False, True])
def test_a_kept_secret_stays_shut_until_the_game_asks(toy, key, monkeypatch, key_is_lost):
    toy.edit("campaign.yaml", "secrecy: open", "secrecy: sealed")
    toy.run("resolve")
    toy.send("red", "spot: lagoon\n")
    toy.run("resolve", "--close")
    for spot in ("reef", "cliff"):
        toy.write(f"turns/t02/moves/blue-{spot}.yaml", {"spot": spot})
    toy.run("resolve")
    public = b"".join(
        text for path, text in toy.snapshot().items() if not path.startswith("drafts/")
    )
    assert b"lagoon" not in public
    assert forgery.sha256("spot: lagoon\n").encode() not in public
    assert len({header["secret"] for header in toy.headers() if "secret" in header}) == 3
    if key_is_lost:
        monkeypatch.setenv("CAMP_KEY", "camp-key-" + "f" * 64)
        toy.run("resolve", "--new-key")
        assert "copy the receipt" in toy.run("resolve", "--close", status=1).stderr
        toy.write("turns/t01/bury/red.receipt", toy.read("drafts/t01-bury-red.receipt"))
    toy.run("resolve", "--close")
    assert toy.state()["players"]["red"] == {"coins": 10}
    assert toy.read("turns/t01/bury/red.yaml") == "spot: lagoon\n"
    toy.run("verify")


@pytest.mark.slow
def test_a_host_can_hand_in_an_envelope_that_a_player_sealed(sealed, tmp_path):
    sealed.send("red", RAID)
    file = shutil.move(sealed.folder / RED, tmp_path / "from the chat.txt")
    assert "another player" in sealed.refused("send", "--as", "blue", file)
    assert "Raid" not in sealed.run("send", "--as", "red", file).stdout
    sealed.run("resolve", "--close")
    assert "personnel" in sealed.read("turns/w01p1/orders/red.yaml")
