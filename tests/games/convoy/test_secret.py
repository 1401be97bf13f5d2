"""CV-6 in a sealed campaign: nothing public tells the pick until it is opened."""

import hashlib
import json
import re

import pytest

from camp.contract import Stream
from camp.engine import checking
from camp.engine.campaign import Campaign
from camp.engine.envelope import Envelope
from camp.engine.key import Key
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.games.convoy import bots, windows
from camp.games.convoy.game import Convoy
from camp.games.convoy.setup_forms import Pick
from tests.club import KEY, Club
from tests.forge.league import League
from tests.publish.desk_user import build

PICK, SEALED = "turns/setup/general/bob.yaml", "turns/setup/general/bob.sealed"


def sealed(folder, seat="--player", turns=3):
    """Bob has set up, and owes the pick."""
    club = Club(folder / "raid")
    rules = ["--secrecy", "sealed", "--rule", f"turns={turns}"]
    club.run("new", "--game", "convoy", "--player", "ann", seat, "bob", *rules)
    club.run("resolve", *["--close"] * (seat == "--player"))
    return club


def public(club):
    """All that anyone can read: the repository, the site and what the commands print."""
    files = {p: text for p, text in club.snapshot().items() if not p.startswith("drafts/")}
    files |= {f"site/{path}": text for path, text in Club(build(club)).snapshot().items()}
    for command in (["state", "--json"], ["log", "--json"], ["status"], ["verify"]):
        files[command[0]] = club.run(*command).stdout.replace(str(club.folder), "").encode()
    return files


def blurred(files):
    """Without hashes, ciphertext and the times at which files were saved. Their lengths stay."""
    noise = re.compile(rb"camp1\.[\w.\s-]+|\b[0-9a-f]{64}\b|(?<=<updated>)[^<]+")
    return {path: noise.sub(lambda m: b"%d" % len(m[0]), text) for path, text in files.items()}


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["--player", "--bot"])
def test_cv_6_games_that_differ_only_in_the_pick_look_the_same(
    tmp_path, key, fixed_seeds, later, monkeypatch, seat
):
    own_choice, seen = bots.file_for, []
    for number in (2, 6):

        def choice(state, owed, style, dice, number=number):
            return (
                {"vehicle": number} if owed.form is Pick else own_choice(state, owed, style, dice)
            )

        monkeypatch.setattr(Convoy, "bot_file", staticmethod(choice))
        club = sealed(tmp_path / str(number), seat)
        if seat == "--player":
            club.send("bob", f"vehicle: {number}\n")
        for _ in range(3):
            club.run("resolve", "--close")
        assert (club.state()["turn"], club.state()["board"]["general"]) == ("t03", None)
        seen.append(blurred(public(club)))
        club.run("resolve", "--close")
        assert club.state()["board"]["general"] == number
        club.run("verify")
    assert seen[0] == seen[1]
    assert {SEALED, "site/general.html", "site/desk/t03-orders-ann.html"} <= seen[0].keys()


@pytest.mark.slow
def test_cv_6_the_few_possible_picks_cannot_be_tried_against_the_public_hashes(tmp_path, key):
    club, text = sealed(tmp_path), "vehicle: 4\n"
    club.send("bob", text)
    club.run("resolve", "--close")
    club.run("resolve", "--close")
    everything = b"\n".join(public(club).values()).decode(errors="replace")
    assert hashlib.sha256(text.encode()).hexdigest() not in everything
    envelope = Envelope.parse(club.read(SEALED))
    nonce = json.loads(club.read("drafts/setup-general-bob.receipt"))["nonce"]
    assert envelope.address.is_bound(envelope.commitment, bytes.fromhex(nonce), text)
    assert nonce not in everything


@pytest.mark.slow
def test_cv_6_a_bots_pick_cannot_be_worked_out_from_any_published_seed(tmp_path, key, monkeypatch):
    picks, guesses = [], []
    for number in range(6):
        monkeypatch.setattr("secrets.token_bytes", lambda size, n=number: bytes([n]) * size)
        club = sealed(tmp_path / str(number), "--bot")
        club.run("resolve", "--close")
        campaign = Campaign(Folder(club.folder), Problems(), Key(KEY))
        state, owed = campaign.state, windows.pick(campaign.state)
        opened = checking.unseal(campaign, campaign.window, owed)
        picks.append(int(opened.sent.form.vehicle))
        record = "".join(club.read(f"record/{name}") for name in club.entries())
        assert opened.nonce.hex() not in record and PICK not in club.snapshot()
        seeds = [h[key] for h in club.headers() for key in ("seed", "secret") if key in h]
        streams = (Stream(bytes.fromhex(seed), PICK) for seed in seeds)
        guesses.append([bots.file_for(state, owed, "wary", dice)["vehicle"] for dice in streams])
    assert len(set(picks)) > 1
    by_seed = [list(column) for column in zip(*guesses, strict=True)]
    assert len(by_seed) == 4 and picks not in by_seed


@pytest.mark.slow
def test_cv_6_a_pick_that_was_never_sent_exists_nowhere_and_cannot_come_late(tmp_path, key):
    club = sealed(tmp_path, turns=2)
    club.send("bob", "vehicle: 4\n")
    late = club.read(SEALED)
    (club.folder / SEALED).unlink()
    club.run("resolve", "--close")
    club.write(SEALED, late)
    assert "came after its window was closed" in club.run("resolve", "--close").stderr
    assert club.state()["board"]["general"] is None
    assert not [event for event in club.log() if event["rule"] == "CV-6"]
    club.run("resolve", "--close")
    (unmasked,) = [event for event in club.log() if event["type"] == "general-unmasked"]
    seed = bytes.fromhex(club.headers()[-1]["seed"])
    carriers = club.state()["board"]["carriers"]
    assert unmasked["picked"] == "never"
    assert unmasked["vehicle"] == Stream(seed, "general").pick(carriers)
    club.run("verify")


def test_cv_6_the_public_draft_suggests_no_vehicle(tmp_path, key):
    club = sealed(tmp_path)
    club.run("draft", "--as", "bob")
    assert club.read("drafts/setup-general-bob.yaml").endswith("\nvehicle: random\n")


@pytest.mark.slow
def test_cv_6_afterwards_anyone_can_verify_the_pick_and_nobody_can_change_it(
    tmp_path, key, monkeypatch
):
    club = sealed(tmp_path, turns=1)
    club.send("bob", "vehicle: 5\n")
    other = club.read(SEALED)
    club.send("bob", "vehicle: 4\n")
    club.run("resolve", "--close")
    own = club.read(SEALED)
    club.write(SEALED, other)
    assert "not the envelope that was frozen" in club.refused("resolve", "--close")
    club.write(SEALED, own)
    club.run("resolve", "--close")
    monkeypatch.delenv("CAMP_KEY")
    assert club.read(PICK) == "vehicle: 4\n"
    club.run("verify")
    club.write(PICK, "vehicle: 5\n")
    assert "changed after it was resolved" in club.refused("verify")


@pytest.mark.slow
def test_cv_6_the_referee_runs_a_game_and_says_nothing_of_the_pick(tmp_path, later):
    league = League(tmp_path / "league").found(game="convoy", rules={"turns": 1})
    league.send("blue")
    league.referee()
    number = league.send("blue", "# the walrus rides\nvehicle: 4\n")
    league.send("red")
    league.referee()
    assert "**Accepted:** `turns/setup/general/blue.sealed`" in league.answer(number)
    league.send("red")
    league.referee()
    said = [
        league.git("log", "--patch", "main"),
        *league.log,
        league.answer(number),
        *league.notices(),
    ]
    assert not any("walrus" in text or "vehicle: 4" in text for text in said)
    league.send("blue")
    league.referee()
    clone = league.clone()
    assert (clone.state()["finished"], clone.state()["board"]["general"]) == (True, 4)
    assert "on the table in vehicle 4" in league.notices()[-1]
    clone.run("verify")
