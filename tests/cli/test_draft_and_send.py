import pytest

from tests.club import run

DRAFT = "drafts/w02p1-orders-saints.yaml"
OWED = "turns/w02p1/orders/saints.yaml"
SAINTS = ("--as", "saints")
BATTLES = ["raid-jackals-saints-supply", "raid-militia-saints-personnel"]


@pytest.fixture
def at_war(route_9):
    """The saints owe two reports, which are set aside beside the campaign."""
    for battle in BATTLES:
        report = route_9.folder / f"turns/w01p1/battles/{battle}.yaml"
        report.rename(route_9.folder.parent / report.name)
    route_9.run("resolve")
    return route_9


def test_a_draft_is_sent_as_it_stands_and_cleared_once_resolved(played):
    played.run("draft", "--as", "Saints")
    assert played.read("drafts/.gitignore") == "*\n"
    assert played.run("send", *SAINTS).stderr == ""
    assert played.read(OWED) == played.read(DRAFT).partition("\n")[2]
    assert [row["player"] for row in played.state()["waiting"]] == ["militia", "jackals"]
    played.run("resolve", "--close")
    assert DRAFT not in played.snapshot()


def test_a_draft_is_never_overwritten(played):
    played.write(DRAFT, "half a thought: [")
    assert "Kept" in played.run("draft", *SAINTS).stdout
    assert played.read(DRAFT) == "half a thought: ["


def test_a_bad_draft_is_named_and_replaces_nothing(played):
    played.write(OWED, "pass: true\n")
    played.write(DRAFT, "pass: perhaps")
    assert played.refused("send", *SAINTS).startswith(f"{DRAFT}:1:7: error:")


def test_what_was_sent_can_be_drafted_again_and_replaced(played):
    played.write("turns/w02p1/orders/Saints.yml", "pass: true\n")
    played.run("draft", *SAINTS)
    played.edit(DRAFT, "pass: true", "reload: []")
    played.run("send", *SAINTS)
    [sent] = played.folder.glob("turns/w02p1/orders/*")
    assert played.read(sent) == "reload: []\n"


def test_a_file_is_sent_as_utf_8_with_or_without_dir(played, tmp_path, monkeypatch):
    file = tmp_path / "from my phone.txt"
    file.write_bytes("pass: true # é\r\n".encode("utf-16"))
    played.run("send", *SAINTS, file)
    monkeypatch.chdir(played.folder)
    run("send", "--as", "militia", file)
    for path in (OWED, "turns/w02p1/orders/militia.yaml"):
        assert played.snapshot()[path] == "pass: true # é\n".encode()


def test_of_several_reports_a_file_goes_by_its_name(at_war, tmp_path):
    unnamed = at_war.write(tmp_path / "report.yaml", "halted: no")
    assert BATTLES[0] in at_war.run("send", *SAINTS, unnamed, status=2).stderr
    at_war.run("send", *SAINTS, tmp_path / f"{BATTLES[0]}.yaml")
    assert {row["path"] for row in at_war.state()["waiting"]} == {
        f"turns/w01p1/battles/{BATTLES[1]}.yaml"
    }


@pytest.mark.slow
def test_a_report_that_is_not_filled_in_waits_while_another_is_sent(at_war, tmp_path):
    at_war.run("draft", *SAINTS)
    assert "error" in at_war.refused("send", *SAINTS)
    filled = at_war.read(tmp_path / f"{BATTLES[0]}.yaml")
    at_war.write(f"drafts/w01p1-{BATTLES[0]}-saints.yaml", filled)
    assert "Not filled in yet" in at_war.run("send", *SAINTS).stdout
    assert {row["player"] for row in at_war.state()["waiting"]} == {"saints", "militia"}


def test_one_sides_report_does_not_overwrite_the_others_unasked(route_9):
    battle = "turns/w01p1/battles/raid-jackals-saints-supply.yaml"
    (route_9.folder / "turns/w01p1/battles/raid-militia-saints-personnel.yaml").unlink()
    route_9.run("resolve")
    rosy = route_9.write("drafts/rosy.txt", "halted: yes\nbreached: no")
    assert "--replace" in route_9.refused("send", "--as", "jackals", rosy)
    route_9.run("send", "--as", "jackals", rosy, "--replace")
    assert route_9.read(battle).startswith("halted: yes")


def test_check_can_keep_to_one_player(played):
    played.write("drafts/w02p1-orders-militia.yaml", "raids: nonsense")
    played.run("draft", "--as", "saints")
    assert "saints.yaml is fine" in played.run("check", "--as", "saints").stdout
    played.refused("check")
