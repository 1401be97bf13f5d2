"""Runs a workflow job's `run:` steps in order, as a forge's runner would.

Steps that use an action are passed over: `check_out` stands for actions/checkout, and a virtual
environment for actions/setup-python.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.club import needs

_EXPRESSION = re.compile(r"\$\{\{\s*(.*?)\s*\}\}")
_AFTER_STEP = re.compile(
    r"\$\{\{ !cancelled\(\) && steps\.(\w+)\."
    r"(?:outcome == 'success'|outputs\.(\w+) == '(\w+)') \}\}"
)
# A runner has none of the developer's secrets, repositories or Python paths.
_NOT_INHERITED = re.compile(r"CAMP_|GITHUB_|GITEA_|GIT_(?!SSL)|PYTHONPATH$")


class Step(NamedTuple):
    outcome: str
    output: str = ""
    seconds: float = 0


class Job(NamedTuple):
    steps: dict[str, Step]
    """By id, or else by name."""
    temp: Path
    """RUNNER_TEMP, where the site is built."""

    @property
    def outcomes(self):
        return {name: step.outcome for name, step in self.steps.items()}

    @property
    def log(self):
        return "".join(step.output for step in self.steps.values())

    @property
    def ok(self):
        return "failure" not in self.outcomes.values()


def make_venv(folder):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder


def check_out(workflow_file, job, git, url):
    """Fetch into `git`'s new folder just what the job's actions/checkout would."""
    [step, *_] = yaml.safe_load(workflow_file.read_text(encoding="utf-8"))["jobs"][job]["steps"]
    assert step["uses"].startswith("actions/checkout@")
    options = step["with"]
    assert set(options) <= {"persist-credentials", "sparse-checkout", "fetch-depth", "filter"}
    sparse, depth = options.get("sparse-checkout", "").split(), options.get("fetch-depth", 1)
    left_out = options.get("filter", "blob:none" if sparse else None)
    how = [f"--filter={left_out}"] if left_out else []
    how += [f"--depth={depth}"] if depth else []
    refs = "+refs/heads/*:refs/remotes/origin/*".replace("*", "main" if depth else "*")
    git.folder.mkdir(parents=True)
    git("init", "--quiet")
    git("remote", "add", "origin", url)
    git(
        "fetch",
        "--no-tags",
        *how,
        "origin",
        refs,
    )
    if sparse:
        git("sparse-checkout", "set", "--cone", *sparse)
    git("checkout", "--force", "-B", "main", "refs/remotes/origin/main")
    return git.folder


def run_job(workflow_file, job, checkout, secrets=None, *, token="", env=None, venv=None):
    """`token` is github.token, and `env` is what else the runner sets, such as GITHUB_REPOSITORY.

    The step `install` installs into `venv`. With none, it is taken as done, and the job uses the
    camp that is under test, which is much faster.
    """
    workflow = yaml.safe_load((checkout / workflow_file).read_text(encoding="utf-8"))
    definition = workflow["jobs"][job]
    result = Job({}, Path(tempfile.mkdtemp(prefix="runner-", dir=checkout.parent)))
    scripts = venv / "bin" if venv else Path(sys.executable).parent
    runner = {name: value for name, value in os.environ.items() if not _NOT_INHERITED.match(name)}
    runner |= {
        "CI": "true",
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(checkout),
        "GITHUB_OUTPUT": str(result.temp / "outputs"),
        "RUNNER_TEMP": str(result.temp),
        "GIT_CONFIG_GLOBAL": os.devnull,
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
    } | (env or {})

    def value_of(match):
        if match[1].startswith("secrets."):
            return (secrets or {}).get(match[1].removeprefix("secrets."), "")
        return {"github.token": token, "runner.temp": str(result.temp)}[match[1]]

    for step in (step for step in definition["steps"] if "run" in step):
        name = step.get("id") or step["name"]
        if not _is_due(step, result):
            result.steps[name] = Step("skipped")
        elif name == "install" and not venv:
            result.steps[name] = Step("success")
        else:
            given = workflow.get("env", {}) | definition.get("env", {}) | step.get("env", {})
            filled = {key: _EXPRESSION.sub(value_of, str(text)) for key, text in given.items()}
            result.steps[name] = _run(step["run"], checkout, runner | filled)
    return result


def _is_due(step, so_far):
    if "if" not in step:
        return so_far.ok
    after = _AFTER_STEP.fullmatch(step["if"])
    assert after, f"this runner does not know the condition {step['if']}"
    outputs = so_far.temp / "outputs"
    if after[2]:
        return outputs.exists() and f"{after[2]}={after[3]}" in outputs.read_text("utf-8").split()
    return so_far.outcomes[after[1]] == "success"


def _run(script, folder, env):
    assert not _EXPRESSION.search(script), "a value must reach a script by its environment"
    start = time.perf_counter()
    done = subprocess.run(
        [needs("bash"), "-e", "-c", script],
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    return Step(
        "failure" if done.returncode else "success", done.stdout, time.perf_counter() - start
    )
