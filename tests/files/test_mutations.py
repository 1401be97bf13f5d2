"""A changed file is read faithfully and plays, or gets a problem with its place. None crashes.

benchmarks/fuzz.py does the same for as long as you like.
"""

import random

import pytest

from tests.files import mutations
from tests.files.kinds import SAMPLES


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=str)
def test_a_changed_file(stage, sample, tmp_path):
    played = False
    for seed in range(8):
        text = mutations.variant(sample, random.Random(f"{sample}-{seed}"))
        print(text)
        if mutations.judge(stage, text) and not played:
            # Playing is slow, and building a site slower.
            mutations.play_on(stage, tmp_path / "site" if sample.kind == "amendment" else None)
            stage.reset()
            played = True


def test_a_misreading_would_be_noticed(stages, monkeypatch):
    sample = next(sample for sample in SAMPLES if sample.whole == "dropped")
    stage = stages[sample]
    stage.reset()
    monkeypatch.setattr(
        "camp.files.typing_slips.without_curly_quotes", lambda text: text.replace("650", "500")
    )
    with pytest.raises(AssertionError, match="in silence"):
        mutations.judge(stage, sample.clean.replace("500", "650"))
