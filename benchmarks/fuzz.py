"""Feed camp broken files for a while, and print each kind of failure once, with its input.

python -m benchmarks.fuzz files|rules|reader|envelopes [SECONDS] [SEED] [GAME]
"""

import itertools
import json
import random
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from pathlib import Path

import yaml

from camp.engine import envelope
from camp.files.forms import open_source
from camp.files.ids import slug
from camp.files.problems import Problems
from camp.files.source import decode_source
from tests.club import Club, run
from tests.files import mutations
from tests.files.kinds import SAMPLES, Stages

SHORT = {"weeks": 2, "hours": 4, "rounds": 4, "turns": 4}
LOCK_WAIT = 15  # seconds of processor time for one input


class Stuck(BaseException):
    """It is no Exception, so that nothing in camp can catch it."""


def files(folder, only=""):
    """Through the real commands: check, and if that passes, resolve, draft, verify and build."""
    stages, samples = Stages(folder), [sample for sample in SAMPLES if only in str(sample)]

    def attempt(dice, note):
        stage = stages[dice.choice(samples)]
        text = mutations.variant(stage.sample, dice)
        old = set(re.findall(r"\S+: [\w-]+|\w+", stage.sample.clean.replace("{", "")))
        lines = (line for line in text.splitlines() if line not in stage.sample.clean.splitlines())
        new = [line for line in lines if line.replace("'", "").strip(" -:") not in old]
        note(f"{stage.sample} {new!s:.400}")
        if not mutations.judge(stage, text):
            return "refused"
        try:
            mutations.play_on(stage, folder / "site" if dice.random() < 0.3 else None)
        finally:
            stage.reset()
            shutil.rmtree(folder / "site", ignore_errors=True)
        return "played"

    return attempt


def rules(folder, only=""):
    """Bots play a short game with many house rules at their bounds, and its site is built."""
    games = sorted({sample.game for sample in SAMPLES if only in sample.game})

    def attempt(dice, note):
        game, club = dice.choice(games), Club(folder / "game")
        schema = json.loads(run("schema", "--game", game, "--kind", "campaign").stdout)
        keys = schema["properties"]["rules"]["properties"]
        chosen = {key: SHORT[key] for key in keys if key in SHORT}
        for key in dice.sample(sorted(keys.keys() - SHORT), min(len(keys) // 3, 12)):
            rule = {key: dice.choice(mutations.extremes(keys[key]))}
            if not start(club, "new", game, chosen | rule, "--player", "a", "b").exit_code:
                chosen |= rule
        note(f"{game} {chosen}")
        played = start(club, "simulate", game, chosen, "--seed", dice.random())
        if played.exit_code:  # rules can price a founding out of reach, and the host is told so
            assert "/" in played.stderr.partition(":")[0], played.stderr
            print(f"unplayable: {played.stderr.splitlines()[0][:200]}")
            return "refused"
        club.run("verify")
        club.run("build", "--out", club.folder / "site")
        return "played"

    def start(club, verb, game, chosen, *more):
        shutil.rmtree(club.folder, ignore_errors=True)
        options = [f"--rule={key}={value}" for key, value in chosen.items()]
        return club.run(verb, "--game", game, *options, *more, status=None)

    return attempt


def reader(folder):
    """Bytes to a tree. Whatever both camp and PyYAML read with no complaint, they read alike."""
    texts = [sample.clean for sample in SAMPLES]

    def attempt(dice, note):
        text = dice.choice(texts)
        for _ in range(dice.randint(1, 4)):
            text = mutations.mutated(text, dice)
        if dice.random() < 0.3:
            text = "".join(dice.choices((*mutations.SIGNS, "a", "b", "1", "\n  "), k=12))
        raw = text.encode(dice.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")
        raw = mutations.damaged(raw, dice) if dice.random() < 0.2 else raw
        note(repr(raw[:700]))
        problems = Problems()
        source = decode_source(raw, "file.yaml", problems)
        top = source and open_source(source, problems)
        assert top or problems.errors
        for problem in problems:
            assert 1 <= problem.mark.line <= (source.text if source else str(raw)).count("\n") + 1
        if not top or list(problems):
            return "refused"
        if (plain := _by_pyyaml(source.text)) is None:
            return "read"
        assert _folded(top.node) == _folded(plain), (top.node, plain)
        return "compared"

    return attempt


def _by_pyyaml(text):
    """None where camp departs from YAML on purpose."""
    if any(sign in text for sign in ("<<", "~", "\t", "\xa0", "\u2028", "“", "```")):
        return None
    if not text.isascii() or re.search(r"\d,\d| \n", text):
        return None
    try:
        return yaml.load(text, yaml.CBaseLoader)
    except yaml.YAMLError:
        return None


def _folded(node):
    if isinstance(node, dict):
        return {slug(key): _folded(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_folded(item) for item in node if item != ""]
    return node or ""


def envelopes(folder):
    """A changed envelope is refused, or else opens to the very same orders."""
    key, nonce, text = b"k" * 32, b"n" * 32, SAMPLES[3].clean
    address = envelope.Address("campaign", "t01/orders", "red", "turns/t01/orders/red.yaml")
    sound = envelope.seal(address, nonce, text, envelope.public_half(key))

    def attempt(dice, note):
        changed = mutations.changed_envelope(sound, dice)
        note(repr(changed[:400]))
        try:
            parsed = envelope.Envelope.parse(changed)
            assert (parsed.open(key), parsed.address) == ((nonce, text), address)
        except envelope.EnvelopeError:
            return "refused"
        return "opened"

    return attempt


def _stop(*_):
    raise Stuck


def main(target, seconds="300", seed="0", *more):
    tally, seen, notes = Counter(), set(), deque([""], maxlen=1)
    signal.signal(signal.SIGVTALRM, _stop)
    with tempfile.TemporaryDirectory() as folder:
        attempt = {"files": files, "rules": rules, "reader": reader, "envelopes": envelopes}[target]
        attempt, end = attempt(Path(folder), *more), time.monotonic() + float(seconds)
        for number in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count()):
            signal.setitimer(signal.ITIMER_VIRTUAL, LOCK_WAIT)
            try:
                outcome = attempt(random.Random(f"{seed}-{number}"), notes.append)
            except (Exception, Stuck) as error:
                outcome, frames = "failed", traceback.extract_tb(error.__traceback__)
                ours = [f for f in frames if "site-packages" not in f.filename]
                where = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in ours[-4:]]
                kind = (*where, notes[-1].split()[0] if target in ("files", "rules") else "")
                if kind not in seen:
                    seen.add(kind)
                    print(f"{number}: {notes[-1]}\n  {error!r:.400}\n  {where}", flush=True)
            tally[outcome] += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"{target}: {tally.total():,} inputs in {time.process_time():.0f} s: {dict(tally)}")
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
