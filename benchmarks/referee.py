"""A cold run of a group's workflows on a real Gitea, beside those of the first release.

Each run has a new environment, a new checkout and no cache. The browser's engine is left out.
ARGS is the number of rounds.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.common import Row, report
from benchmarks.timing import Time, ratio
from camp.forge.git import Git
from tests.club import KEY, ROOT, Club, needs
from tests.forge import gitea_server
from tests.forge.workflow_runner import check_out, make_venv, run_job

RELEASE = "420193e"
WORKFLOW = ".gitea/workflows/camp-referee.yml"


class Group:
    """A repository as `camp new` makes it, from a camp that was installed from one commit."""

    def __init__(self, gitea: gitea_server.Server, folder: Path, commit: str) -> None:
        self.host, self.folder, self.name = gitea.user("host"), folder, folder.name
        self.club, self.url = Club(folder / "club"), self.host.create_repo(folder.name)
        source = folder / "source"
        Git(ROOT)("clone", "--quiet", "--no-checkout", str(ROOT), str(source))
        Git(source)("checkout", "--quiet", commit)
        pin = f"git+{source.as_uri()}@{Git(source)('rev-parse', 'HEAD')}"
        python = make_venv(folder / "hosts") / "bin/python"
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", pin], check=True, capture_output=True
        )
        self.camp = [str(python), "-I", "-m", "camp"]
        seats = ("--player", "red=host", "--bot", "a", "b", "c")
        self.run_camp("new", "--game", "roadwar", *seats, "--forge", "gitea")
        self.club.write(WORKFLOW, self.club.read(WORKFLOW).replace(" --engine", ""))
        self.run_camp("resolve")
        self.git = self.host.git(self.club.folder)
        self.push()
        self.host.wait_for_content("host", self.name)

    def run_camp(self, verb: str, *options: str) -> None:
        words = [*self.camp, verb, str(self.club.folder), *options]
        subprocess.run(words, env=os.environ | {"CAMP_KEY": KEY}, check=True, capture_output=True)

    def push(self) -> None:
        self.git("add", "--all")
        self.git("commit", "--quiet", "--message=Orders")
        self.git("push", "--quiet", self.url, "main")

    def send_orders(self) -> None:
        """Put in the one file that the window waits for."""
        self.git("pull", "--quiet", self.url, "main")
        self.run_camp("draft", "--as", "red")
        self.run_camp("send", "--as", "red")
        self.push()

    def run_cold(self, *, resolves: bool = True) -> Time:
        with tempfile.TemporaryDirectory(dir=self.folder) as runner:
            venv, checkout = make_venv(Path(runner, "venv")), Path(runner, self.name)
            # That of actions/setup-python is recent, and much faster than the one in Python 3.11.
            pip = [venv / "bin/python", "-m", "pip", "install", "--quiet", "--upgrade", "pip"]
            subprocess.run(pip, check=True, capture_output=True)
            cold = {"XDG_CACHE_HOME": f"{runner}/cache", "PYTHONDONTWRITEBYTECODE": ""}
            start, before = time.perf_counter(), sum(os.times()[2:4])
            workflow = self.club.folder / WORKFLOW
            check_out(workflow, "referee", self.host.git(checkout), self.url)
            how = {"token": self.host.token, "env": cold, "venv": venv}
            job = run_job(workflow, "referee", checkout, {"CAMP_KEY": KEY}, **how)
            taken = Time(time.perf_counter() - start, sum(os.times()[2:4]) - before)
        steps = (f"{name} {step.seconds:.1f}" for name, step in job.steps.items())
        print(f"{self.name}: {taken}; by the clock,", ", ".join(steps), file=sys.stderr)
        assert job.ok, job.log
        assert ("Resolve " in job.log) == resolves, job.log
        assert job.outcomes["publish"] == ("success" if resolves else "skipped"), job.log
        return taken


def rows(count: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as work, gitea_server.running(needs("gitea")) as gitea:
        old, new = Group(gitea, Path(work, "old"), RELEASE), Group(gitea, Path(work, "new"), "HEAD")
        rounds = []
        for _ in range(count):
            old.send_orders()
            new.send_orders()
            rounds.append([old.run_cold(), new.run_cold(), new.run_cold(resolves=False)])
    released, busy, idle = (
        Time(median(t.wall for t in times), median(t.cpu for t in times))
        for times in zip(*rounds, strict=True)
    )
    yield ratio("A run that resolves and publishes, over the release's", busy, released, 0.4)
    yield ratio("An idle run, over that one", idle, busy, 1)


if __name__ == "__main__":
    sys.exit(report(rows(int(sys.argv[1]) if sys.argv[1:] else 3)))
