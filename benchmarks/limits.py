"""Try each limit, and the costliest files within them, under a cap on memory and time.

python -m benchmarks.limits [WORDS OF A TRIAL'S NAME]
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.common import report
from tests.files.kinds import SAMPLES, Stages

MB = 1024 * 1024
MEMORY = 512 * MB
SECONDS = 5  # of processor time
ROOM = MB - 200

LAUGHS = "n0: &n0 a\n" + "".join(f"n{n}: &n{n} [{f'*n{n - 1}, ' * 9}]\n" for n in range(1, 30))
MERGES = "n0: &n0 {a: b}\n" + "".join(
    f"n{n}: &n{n} {{<<: [*n{n - 1}, *n{n - 1}]}}\n" for n in range(1, 9999)
)


def many(line, count):
    return "".join(line.replace("@", str(number)) for number in range(count))


def filled(piece, before="", after=""):
    return before + piece * (ROOM // len(piece.encode())) + after


def players(count):
    return f"game: roadwar\nplayers: [red, blue, {many('p@, ', count - 2)}]\n"


def founding(more):
    return f"name: Red\nassets: {{command: 1}}\n{more}"


ORDERS, FOUNDING, CONFIG = "roadwar-orders", "roadwar-founding", "roadwar-campaign"
STORY = "roadwar-dispatch"
# The sample whose file is replaced, its text, and words that camp must say. With none, any answer.
TRIALS = {
    "a file of 200 MB": (ORDERS, lambda: "#" * 200 * MB, "limit of 1 MB"),
    "a story of 200 MB": (STORY, lambda: "a" * 200 * MB, "limit of 1 MB"),
    "brackets a million deep": (ORDERS, lambda: filled("["), "limit of 50"),
    "dashes 500,000 deep": (ORDERS, lambda: filled("- "), "limit of 50"),
    "500,000 items": (ORDERS, lambda: filled("a,", "sell: [", "]"), "limit of 100,000"),
    "aliases that multiply": (ORDERS, lambda: LAUGHS, "limit of 100,000"),
    "merges that multiply": (ORDERS, lambda: MERGES, ""),
    "a long text, aliased 40,000 times": (
        ORDERS,
        lambda: f"sell: [&a {'a' * 800_000}, {'*a, ' * 40_000}]",
        "limit",
    ),
    "65 players": (CONFIG, lambda: players(65), "limit is 64"),
    "90,000 players": (CONFIG, lambda: players(90_000), "limit is 64"),
    "521 weeks": (CONFIG, lambda: players(2) + "rules: {weeks: 521}", "520 or less"),
    "a count of 1,001": (FOUNDING, lambda: founding("characters: {a: {count: 1001}}"), "1,000"),
    "1,000 counts of 1,000": (
        FOUNDING,
        lambda: founding("characters:\n" + many("  a@x: {count: 1000}\n", 1000)),
        "error",
    ),
    "1,000 free counts of 1,000": (
        "roadwar-amendment",
        lambda: "why: x\nred:\n characters:\n" + many("  a@x: {count: 1000}\n", 1000),
        "error",
    ),
    "1,000 flights of 1,000": (
        "convoy-raid",
        lambda: "faction: corsairs\naircraft:\n" + "- {type: wasp, count: 1000}\n" * 1000,
        "error",
    ),
    "1,000 squadrons of 1,000": (
        "starship-founding",
        lambda: "ships:\n" + many("  a@x: {design: fighter, count: 1000}\n", 1000),
        "error",
    ),
    "five free counts of 1,000": (
        "roadwar-amendment",
        lambda: "why: x\nred:\n units:\n" + many("  a@x: {design: hauler, count: 1000}\n", 5),
        "",
    ),
    "five flights of 1,000": (
        "convoy-raid",
        lambda: "faction: corsairs\naircraft:\n" + "- {type: wasp, count: 1000}\n" * 5,
        "error",
    ),
    "five squadrons of 1,000": (
        "starship-founding",
        lambda: "ships:\n" + many("  a@x: {design: fighter, count: 1000}\n", 5),
        "error",
    ),
    "1,000 designs, each bought 1,000 times": (
        FOUNDING,
        lambda: founding(
            "designs:\n"
            + many("  a@x: {class: car, cost: 9000, hc: 1, acc: 5, armor: 1, buy: 1000}\n", 1000)
        ),
        "error",
    ),
    "95 lists of 1,000 unknown parts": (
        ORDERS,
        lambda: "repair:\n" + f"- {{unit: truck-1, parts: [{many('tire@, ', 1000)}]}}\n" * 95,
        "error",
    ),
    "45 raids of 1,000 unknown keys": (
        ORDERS,
        lambda: "raids:\n" + f"- {{{many('unit@: a, ', 1000)}}}\n" * 45,
        "error",
    ),
    "49,000 unknown keys": (ORDERS, lambda: many("raids@: a\n", 49_000), "error"),
    "99,000 unknown ids": (ORDERS, lambda: f"reload: [{many('truck@, ', 99_000)}]", "error"),
    "49,000 unknown rolls": ("starship-rolls", lambda: many("hit-red-@: 7\n", 49_000), "error"),
    "49,000 keys given twice": (ORDERS, lambda: "sell: a\n" * 49_000, "twice"),
    "500,000 ids between commas": (ORDERS, lambda: filled("a,", "reload: "), "error"),
    "a number of 1 MB": (
        ORDERS,
        lambda: filled("9", "defend: {command: {dropped: ", "}}"),
        "error",
    ),
    "a number cut 49,000 times": (ORDERS, lambda: f"a: {{b: 1{',000' * 49_000}}}", "error"),
    "a line of 1 MB of spaces": (ORDERS, lambda: filled(" ", "a", "b: ["), "error"),
    "a line of 1 MB of colons": (ORDERS, lambda: filled(": ", "a"), "error"),
    "a line of 1 MB of curly quotes": (ORDERS, lambda: filled(",“", "a: ["), "error"),
    "a line of 1 MB of block signs": (ORDERS, lambda: filled(": | #", "a", "\n@"), "error"),
    "1 MB of accents on one letter": (ORDERS, lambda: filled("\u0301\u0323", "sell: a"), "error"),
    "a million blank lines": (ORDERS, lambda: filled("\n", "a: [", "@"), "error"),
    "a quarter of a million documents": (ORDERS, lambda: filled("---\n"), "error"),
    "80,000 table nights": (
        CONFIG,
        lambda: filled("monday and ", players(2) + "table_nights: ", "friday 18:00"),
        "",
    ),
    "a story of 1 MB of brackets": (STORY, lambda: filled("["), ""),
    "a story of 1 MB of stars": (STORY, lambda: filled("*a "), ""),
    "a story of 1 MB of backticks": (STORY, lambda: filled("`"), ""),
    "a story of quotations within quotations": (STORY, lambda: filled("> "), ""),
    "a story of 1 MB of plain words": (STORY, lambda: filled("We hold the road.\n\n"), ""),
}


def _cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def trial(name, stage, words):
    verb = ["amend", stage.folder, stage.file] if stage.sample.kind == "amendment" else None
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-m", "camp", *(verb or ["check", stage.folder])]
        child = subprocess.Popen(command, stdout=output, stderr=output, preexec_fn=_cap)
        _, status, used = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        said = output.read().decode()
    stage.reset()
    is_met = child.returncode in (0, 1) and "Traceback" not in said and words in said
    return name, f"{used.ru_utime + used.ru_stime:.1f} s, {len(said.splitlines())} lines", is_met


def trials(folder, only):
    stages, samples = Stages(folder), {str(sample): sample for sample in SAMPLES}
    for name, (sample, text, words) in TRIALS.items():
        if only in name:
            stage = stages[samples[sample]]
            stage.file.write_text(text(), encoding="utf-8")
            yield trial(name, stage, words)
    if only in (name := "a picture of 2 GB"):
        stage = stages[samples[STORY]]
        stage.file.write_text("![The map](map.png)", encoding="utf-8")
        with stage.file.with_name("map.png").open("wb") as picture:
            picture.truncate(2048 * MB)
        yield trial(name, stage, "limit of 10 MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(report(trials(Path(scratch), " ".join(sys.argv[1:]))))
