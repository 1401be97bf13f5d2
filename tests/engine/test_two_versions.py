"""Two people both add to the record, and whoever follows camp's advice can play on."""

import re
import shlex
import shutil
import subprocess
from pathlib import PurePosixPath

import pytest

from camp.engine.campaign import Campaign
from camp.engine.envelope import commitment_of
from camp.engine.key import Key
from camp.engine.record import END
from camp.engine.resolve import Resolver
from camp.files.folder import Folder
from camp.files.problems import Problems
from tests.club import KEY, Club, run
from tests.engine import forgery

pytestmark = pytest.mark.slow

COPIES = {
    "dropbox": "{} (Ann's conflicted copy 2027-03-01){}",
    "syncthing": "{}.sync-conflict-20270301-120000-ABCDEFG{}",
    "onedrive": "{}-LAPTOP{}",
    "google": "{} (1){}",
    "icloud": "{} 2{}",
}
RAID = {"raids": [{"target": "blue", "asset": "personnel", "units": {"sledge-1": "driver-1"}}]}
PRIZE = "why: best painted\nred: {cash: +500}\n"
RED = "turns/w01p1/orders/red"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Work in a scratch folder, with none of the user's settings for git."""
    monkeypatch.chdir(tmp_path)
    settings = tmp_path / "gitconfig"
    settings.write_text("[user]\nname = Ann\nemail = ann@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("GIT_EDITOR", "true")


@pytest.fixture(params=["open", "sealed"])
def ann(request, tmp_path, key, later):
    """Red's and blue's first orders are in, and green is a bot."""
    club = Club(tmp_path / "ann")
    club.run("new", "--game", "roadwar", "--player", "red", "blue", "--secrecy", request.param)
    config = "format: 1\ngame: roadwar\nplayers: {red: {}, blue: {}, green: {bot: true}}\n"
    club.write("campaign.yaml", f"{config}secrecy: {request.param}\nrules: {{battles: auto}}\n")
    club.run("resolve")
    for player in ("red", "blue"):
        club.send(player)
    club.run("resolve")
    club.send("red", RAID)
    club.send("blue")
    shutil.rmtree(club.folder / "drafts")
    return club


def twin(club):
    return Club(shutil.copytree(club.folder, club.folder.with_name("bob")))


def play(club, windows):
    """Resolve some windows. Blue's orders for each are this club's own."""
    for _ in range(windows):
        club.send("blue", f"pass: true  # says {club.folder.name}")
        club.run("resolve", "--close")


def amend(club):
    club.run("amend", club.write("../prize.yaml", PRIZE))


def meant(files):
    """Two envelopes with one commitment are as good as each other."""
    return {path: commitment_of(text.decode()) or text for path, text in files.items()}


def shared(club):
    files = club.snapshot().items()
    return {path: text for path, text in files if not path.startswith(("drafts/", ".git"))}


def copy_name(path, service="dropbox"):
    file = PurePosixPath(path)
    return file.with_name(COPIES[service].format(file.stem, file.suffix)).as_posix()


def sync(club, other, before, service="dropbox", *, swapped=()):
    """Bring in `other`'s changes. Where both changed a file, the other's becomes a copy."""
    ours = shared(club)
    for path, text in shared(other).items():
        if text != before.get(path):
            (club.folder / path).parent.mkdir(parents=True, exist_ok=True)
            is_clash = ours.get(path) != before.get(path)
            if is_clash and path.startswith(swapped):
                (club.folder / path).rename(club.folder / copy_name(path, service))
                is_clash = False
            (club.folder / (copy_name(path, service) if is_clash else path)).write_bytes(text)


def git(club, *args, status=0):
    done = subprocess.run(["git", *args], cwd=club.folder, capture_output=True, text=True)
    assert status is None or done.returncode == status, done.stdout + done.stderr
    return done.stdout


def commit(club):
    git(club, "add", "--all")
    git(club, "commit", "--message", "Play")


def clone(club):
    git(club, "init", "--initial-branch=main")
    commit(club)
    git(club, "clone", ".", "../bob")
    return Club(club.folder.with_name("bob"))


def restore(club, *flags):
    """Run `camp restore` and then every command that it says to."""
    said = club.run("restore", *flags).stdout
    for line in re.findall(r"(?m)^  git (.*)", said):
        git(club, *shlex.split(line), status=None if "rebase" in line else 0)
    return said + restore(club) if "then run: camp restore" in said else said


def assert_carries_on(club):
    assert club.run("verify").stderr == club.run("status").stderr == ""
    count = len(club.entries())
    play(club, 1)
    assert len(club.entries()) > count
    club.run("verify")


def assert_blames_two_people(club, kept):
    for verb in ("status", "resolve", "verify"):
        [error] = re.findall(r".*: error: .*", club.run(verb, status=1).stderr)
        assert "two people both added to the record; run 'camp restore' to keep" in error
        assert kept in error


@pytest.mark.parametrize("service", COPIES)
def test_a_synced_folder_keeps_the_files_with_their_proper_names(ann, service):
    bob, before = twin(ann), shared(ann)
    play(ann, 1)
    play(bob, 1)
    kept = shared(ann)
    sync(ann, bob, before, service)
    assert_blames_two_people(ann, "proper names")
    assert "The record had two versions" in restore(ann)
    assert shared(ann) == kept
    assert_carries_on(ann)


@pytest.mark.parametrize("flags", [(), ("--other",)])
@pytest.mark.parametrize("windows", [(1, 3), (3, 1)])
def test_either_version_is_kept_whole_and_nothing_of_the_other_is_lost(ann, windows, flags):
    bob, before = twin(ann), shared(ann)
    play(ann, windows[0])
    play(bob, windows[1])
    kept, lost = (shared(bob), shared(ann)) if flags else (shared(ann), shared(bob))
    assert any(path.startswith("record/attachments/") for path in lost)
    sync(ann, bob, before)
    restore(ann, *flags)
    assert meant(shared(ann)) == meant(kept)
    assert {lost[path] for path in lost.keys() - {END}} <= set(ann.snapshot().values())
    assert_carries_on(ann)


def test_the_proper_names_may_have_gone_to_both_sides(ann):
    bob, before = twin(ann), shared(ann)
    play(ann, 2)
    kept, first = shared(ann), ann.entries()[len(bob.entries())]
    play(bob, 2)
    sync(ann, bob, before, swapped=tuple(kept.keys() - {f"record/{first}"}))
    restore(ann)
    assert meant(shared(ann)) == meant(kept)
    assert_carries_on(ann)


def test_copies_that_say_the_same_are_only_warned_of(ann):
    play(ann, 1)
    for path in shared(ann):
        shutil.copy(ann.folder / path, ann.folder / copy_name(path))
    assert "is not read; delete it" in ann.run("verify").stderr
    play(ann, 1)
    restore(ann)
    ann.run("verify")
    assert [path for path in shared(ann) if "conflicted" in path] == [copy_name("campaign.yaml")]


@pytest.mark.parametrize("service", COPIES)
def test_two_versions_of_unresolved_orders_are_left_for_people_to_choose(ann, service):
    bob = twin(ann)
    bob.send("red", {"pass": True})
    [path] = [path for path in shared(ann) if path.startswith(RED)]
    copy = ann.write(copy_name(path, service), bob.read(path))
    restore(ann)
    assert f"this and {path} differ" in ann.refused("resolve", "--close")
    copy.replace(ann.folder / path)
    ann.run("resolve")
    assert ann.read(f"{RED}.yaml") == "pass: true\n"


@pytest.mark.parametrize("service", COPIES)
def test_a_copy_of_a_move_is_never_a_second_move(toy, service):
    toy.run("resolve", "--close")
    move = "turns/t02/moves/red-1.yaml"
    toy.write(move, "spot: cave")
    toy.write(copy_name(move, service), "spot: lagoon")
    assert f"this and {move} differ" in toy.refused("resolve")
    toy.write(copy_name(move, service), "spot: cave")
    toy.run("resolve")
    assert [event["spot"] for event in toy.log() if event["type"] == "dug"] == ["cave"]


def test_moves_that_people_named_alike_are_both_taken(toy):
    toy.run("resolve", "--close")
    toy.write("turns/t02/moves/red dig.yaml", "spot: cave")
    toy.write("turns/t02/moves/red dig 2.yaml", "spot: lagoon")
    toy.run("resolve")
    assert [event["spot"] for event in toy.log() if event["type"] == "dug"] == ["cave", "lagoon"]


@pytest.mark.parametrize("is_committed", [False, True])
@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
@pytest.mark.parametrize("flags", [(), ("--other",)])
def test_two_clones_that_both_resolved_keep_what_was_pulled(ann, how, is_committed, flags):
    bob = clone(ann)
    play(ann, 1)
    play(bob, 2)
    commit(ann)
    commit(bob)
    kept = shared(bob if flags else ann)
    git(bob, "pull", how, status=1)
    if is_committed:
        git(bob, "add", "--all")
        git(bob, *(("rebase", "--continue") if how == "--rebase" else ("commit", "--no-edit")))
    assert_blames_two_people(bob, "that was pulled")
    restore(bob, *flags)
    assert meant(shared(bob)) == meant(kept)
    assert git(bob, "status", "--porcelain", "--branch").startswith("## main...origin/main")
    assert git(bob, "status", "--porcelain") == ""
    git(ann, "pull", "--ff-only", "../bob")
    assert_carries_on(ann)


@pytest.mark.parametrize(("style", "pulled"), [("merge", 1), ("diff3", 2)])
def test_a_rebase_of_several_commits_is_mended_whether_or_not_git_stops_again(ann, style, pulled):
    bob = clone(ann)
    git(bob, "config", "merge.conflictStyle", style)
    for club in [ann] * pulled + [bob] * 3:
        play(club, 1)
        commit(club)
    git(bob, "pull", "--rebase", status=1)
    restore(bob)
    assert git(bob, "status", "--porcelain", "--branch").count("\n") == 1
    assert shared(bob) == shared(ann)
    assert_carries_on(bob)


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_orders_stay_in_when_an_amendment_is_kept_over_their_resolution(ann, how):
    bob = clone(ann)
    amend(ann)
    bob.run("resolve")
    commit(ann)
    commit(bob)
    git(bob, "pull", how, status=1)
    assert_blames_two_people(bob, "that was pulled")
    said = restore(bob)
    assert shared(bob) == shared(ann)
    assert ("--new-key" in said) == ("public_key" in ann.headers()[0])
    bob.run("resolve", "--close")
    assert "personnel" in bob.read(f"{RED}.yaml")
    assert_carries_on(bob)


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_an_amendment_that_is_dropped_can_be_made_again(ann, how):
    bob = clone(ann)
    play(ann, 1)
    amend(bob)
    commit(ann)
    commit(bob)
    git(bob, "pull", how, status=1)
    [again] = re.findall(r"To make it again: camp (.*)", restore(bob))
    assert shared(bob) == shared(ann)
    run(*shlex.split(again))
    assert bob.headers()[-1]["kind"] == "amend"
    assert_carries_on(bob)


@pytest.mark.parametrize("ann", ["sealed"], indirect=True)
def test_dice_that_the_dropped_version_revealed_are_replaced(ann, monkeypatch):
    bob, before = twin(ann), shared(ann)
    amend(ann)
    bob.run("resolve")
    sync(ann, bob, before)
    assert_blames_two_people(ann, f"that {END} names")
    [fresh] = re.findall(r"send again after: camp (.*)", restore(ann))
    monkeypatch.setenv("CAMP_KEY", run("keygen").stdout.strip())
    run(*shlex.split(fresh))
    assert_carries_on(ann)
    known = [header["secret"] for header in bob.headers() if "secret" in header][-1]
    assert known not in [header.get("secret") for header in ann.headers()]


def test_a_conflict_in_unresolved_orders_is_named_before_the_merge_is_finished(ann):
    bob = clone(ann)
    for club, orders in ((ann, "pass: true"), (bob, "reload: []")):
        club.send("red", orders)
        commit(club)
    git(bob, "pull", "--no-rebase", status=1)
    before = shared(bob)
    assert re.search(r"cannot choose between .*red\.", bob.run("restore").stdout)
    assert shared(bob) == before


@pytest.mark.parametrize("is_committed", [False, True])
@pytest.mark.parametrize("damage", ["deleted", "cut short"])
def test_any_damaged_file_comes_back_from_gits_history(ann, damage, is_committed):
    play(ann, 1)
    clone(ann)
    whole = shared(ann)
    entries = [f"record/{ann.entries()[n]}" for n in (0, 1, -1)]
    side_file = next(path for path in whole if "attachments" in path)
    for path in (*entries, side_file, *(path for path in whole if path.startswith(RED))):
        (ann.folder / path).unlink()
        if damage == "cut short":
            (ann.folder / path).write_bytes(whole[path][:60])
        if is_committed:
            commit(ann)
        assert "camp restore" in ann.refused("verify")
        restore(ann)
        assert shared(ann) == whole
        assert git(ann, "status", "--porcelain") == ""
    assert_carries_on(ann)


def test_a_kept_secret_that_was_changed_and_committed_comes_back(toy):
    chest = toy.write("turns/t01/bury/red.yaml", "spot: lagoon")
    toy.run("resolve", "--close")
    clone(toy)
    toy.write(chest, "spot: cave")
    commit(toy)
    assert "camp restore" in toy.refused("verify")
    restore(toy)
    assert toy.read(chest) == "spot: lagoon"
    toy.run("resolve", "--close")


def test_a_whole_record_comes_back_in_a_repository_of_several_campaigns(tmp_path):
    club = Club.copy_of("route-9", tmp_path / "club/campaigns/one")
    git(club, "init", "../..")
    commit(club)
    whole = shared(club)
    shutil.rmtree(club.folder / "record")
    commit(club)
    assert "camp restore" in club.run("status").stderr
    restore(club)
    assert shared(club) == whole


@pytest.mark.parametrize("ann", ["sealed"], indirect=True)
def test_an_envelope_that_was_swapped_after_the_freeze_comes_back(ann):
    bob = clone(ann)
    bob.send("red", {"pass": True})
    entries = Resolver(Campaign(Folder(ann.folder), Problems(), Key(KEY))).run()
    assert next(entries).header.kind == "freeze"
    ann.write(f"{RED}.sealed", bob.read(f"{RED}.sealed"))
    commit(ann)
    assert "not the file that was frozen" in ann.refused("resolve")
    restore(ann)
    ann.run("resolve")
    assert "personnel" in ann.read(f"{RED}.yaml")


@pytest.mark.parametrize("ann", ["sealed"], indirect=True)
def test_an_envelope_that_a_late_one_overwrote_is_sealed_again_without_git(ann):
    bob, before = twin(ann), shared(ann)
    play(ann, 1)
    bob.send("red", {"pass": True})
    sync(ann, bob, before)
    assert "camp restore" in ann.refused("verify")
    restore(ann)
    assert_carries_on(ann)


@pytest.mark.parametrize("which", [0, 3, -1])
def test_an_entry_that_nothing_has_whole_is_never_dropped(played, which):
    entry = played.folder / "record" / played.entries()[which]
    whole = entry.read_bytes()
    entry.unlink()
    assert "put it back from a copy" in played.refused("restore")
    entry.write_bytes(whole)
    played.run("verify")


def test_play_can_go_on_from_before_an_entry_that_is_lost_for_good(played):
    *_, lost, last = played.entries()
    (played.folder / "record" / lost).unlink()
    said = played.refused("restore")
    assert said.startswith(f"record/{last}")
    assert f"delete it, every later entry and {END}" in said
    for path in (f"record/{last}", END):
        (played.folder / path).unlink()
    played.run("resolve")
    played.run("verify")


def test_a_rewritten_record_comes_back_by_the_git_command_that_verify_gives(ann):
    clone(ann)
    good, entries = git(ann, "rev-parse", "HEAD").strip(), forgery.read(ann)
    forgery.first(entries, kind="resolve")[0]["missed"] = ["organizations/red.yaml"]
    forgery.write(ann, entries, "chain")
    commit(ann)
    [advice] = re.findall(r"run 'git (restore .*)'", ann.refused("verify"))
    git(ann, *advice.replace("COMMIT", good).split())
    ann.run("verify")


def test_other_is_refused_when_there_is_one_version(played):
    assert "only one version" in played.run("restore", "--other", status=2).stderr
