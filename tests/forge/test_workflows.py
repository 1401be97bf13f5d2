"""The workflows that `camp new` writes, and this project's own."""

import os
import re
import shutil
import subprocess
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

from camp.forge.git import Git
from tests.club import ROOT, Club, needs, run
from tests.forge.workflow_runner import check_out, make_venv, run_job

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="the workflows run on Linux"),
]

CHECK = ".github/workflows/camp-check.yml"
GAME = ("--game", "roadwar", "--player", "a=ann", "b=bob", "--secrecy", "open")
SOURCE = f"git+https://example.org/camp.git@{'0' * 40}"
AUTHOR = {"user.name": "Test", "user.email": "test@example.org", "commit.gpgsign": "false"}


def commit(folder):
    git = Git(folder, AUTHOR)
    git("init", "--initial-branch=main")
    git("add", ".")
    git("commit", "--no-verify", "-m", "Test")
    return git("rev-parse", "HEAD")


def clone(folder, name="checkout"):
    Git(folder.parent)("clone", "--depth=1", folder.as_uri(), name)
    return folder.parent / name


def group(folder, forge, source=SOURCE):
    """A committed repository with two campaigns."""
    Git(folder.parent)("init", "--initial-branch=main", folder.name)
    for name in ("east", "west"):
        run("new", folder / "campaigns" / name, *GAME, "--forge", forge, "--source", source)
    commit(folder)
    return folder


def load(file):
    workflow = yaml.safe_load(file.read_text(encoding="utf-8"))
    workflow["on"] = workflow.pop(True)  # as YAML 1.1 reads it
    return workflow


@pytest.fixture(scope="module")
def workflows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workflows")
    roots = [ROOT, group(folder / "github", "github"), group(folder / "gitea", "gitea")]
    files = [file for root in roots for file in sorted(root.glob(".git*/workflows/*.yml"))]
    assert len(files) == 6
    return files


@pytest.mark.parametrize(
    "linter",
    [("actionlint",), ("zizmor", "--offline", "--persona=pedantic", "--strict-collection")],
)
def test_every_workflow_passes(workflows, linter):
    done = subprocess.run([needs(linter[0]), *linter[1:], *workflows], capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()


def test_each_action_has_one_pin_everywhere(workflows):
    text = "".join(file.read_text(encoding="utf-8") for file in workflows)
    pins = set(re.findall(r"uses: (\S+)@([0-9a-f]{40}) ", text))
    assert sorted(action for action, _ in pins) == sorted(set(re.findall(r"uses: ([^@]+)", text)))


def test_secrets_reach_only_the_referees_step_on_the_default_branch(workflows):
    for file in workflows:
        workflow = load(file)
        assert workflow["permissions"] == {}
        assert "pull_request_target" not in workflow["on"]
        if job := workflow["jobs"].get("referee"):
            assert not any(event.startswith("pull_request") for event in workflow["on"])
            assert "github.ref_name == github.event.repository.default_branch" in job["if"]
            assert job["steps"][0]["with"]["persist-credentials"] is False
            [step] = [step for step in job["steps"] if step.get("id") == "referee"]
            assert set(step.pop("env")) == {"CAMP_TOKEN", "CAMP_KEY", "CAMP_WEBHOOK"}
        assert "secrets" not in str(workflow)


def test_the_check_wakes_the_referee(tmp_path):
    folder = group(tmp_path / "club", "github")
    referee = load(folder / ".github/workflows/camp-referee.yml")
    assert referee["on"]["workflow_run"]["workflows"] == [load(folder / CHECK)["name"]]


def test_the_check_installs_the_pinned_camp_and_marks_a_bad_file(tmp_path):
    source = tmp_path / "source"
    for name in ("camp", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    folder = group(tmp_path / "club", "github", f"git+{source.as_uri()}@{commit(source)}")
    (source / "camp/cli/check.py").write_text("raise SystemExit(9)", encoding="utf-8")
    commit(source)  # which the pin keeps out
    checkout, venv = clone(folder), make_venv(tmp_path / "venv")

    job = run_job(CHECK, "check", checkout, venv=venv)
    assert job.outcomes == {"install": "success", "check": "success"}, job.log
    assert "Checked 2 campaigns" in job.log
    assert (venv / "bin/camp").is_file()

    Club(checkout / "campaigns/west").write("organizations/b.yaml", "name: B\nunitz: {}\n")
    job = run_job(CHECK, "check", checkout)
    assert not job.ok
    assert "::error file=campaigns/west/organizations/b.yaml,line=2,col=1::" in job.log


@pytest.mark.parametrize("forge", ["github", "gitea"])
def test_what_the_referee_checks_out_is_enough_to_install_camp(tmp_path, forge):
    run("new", tmp_path / "club", *GAME, "--forge", forge)
    commit(tmp_path / "club")
    workflow, venv = tmp_path / f"club/.{forge}/workflows/camp-referee.yml", tmp_path / "venv"
    checkout = check_out(workflow, "referee", Git(tmp_path / "job"), (tmp_path / "club").as_uri())
    job = run_job(workflow, "referee", checkout, venv=make_venv(venv))
    assert job.outcomes["install"] == "success" and "not a repository on a forge" in job.log
    done = subprocess.run([venv / "bin/python", "-m", "pip", "check"], capture_output=True)
    assert done.returncode == 0, done.stdout


def test_the_lock_meets_every_dependency():
    """If this fails, run `make lock`."""
    lock = (ROOT / "templates/new/lock.txt.j2").read_text("utf-8")
    locked = dict(re.findall(r"^([\w-]+)==(\S+) \\\n +--hash=", lock, re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for need in map(Requirement, project["dependencies"]):
        if not need.marker or need.marker.evaluate({"sys_platform": "linux"}):
            assert locked[need.name.lower()] in need.specifier


def test_the_example_site_is_built_where_it_is_uploaded_from(tmp_path):
    for name in ("campaigns", ".github"):
        shutil.copytree(ROOT / name, tmp_path / "checkout" / name)
    job = run_job(".github/workflows/site.yml", "build", tmp_path / "checkout")
    upload = load(ROOT / ".github/workflows/site.yml")["jobs"]["build"]["steps"][-1]
    assert upload["with"]["path"] == "${{ runner.temp }}/site"
    assert (job.temp / "site/route-9/index.html").is_file(), job.log
