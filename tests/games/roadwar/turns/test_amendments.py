import pytest

from camp.engine.record import END
from tests.club import Club, differences
from tests.engine import forgery


def amend(club, changes, *options, status=0):
    file = Club(club.folder.parent).write("Fix up.yaml", changes)
    return club.run("amend", file, *options, status=status)


@pytest.mark.slow
def test_an_amendment_changes_everything_it_names_and_rewrites_nothing(played, tmp_path):
    before = played.snapshot()
    amend(
        played,
        """\
        why: The **report** of the raid was wrong.
        saints:
          cash: -$898
          prestige: +1
          assets: {C&C: -1, personnel: 2}
          units: {zap: {design: super-zap-mauler, count: 1}}
          mend: [bus, zap-3]
          remove: militia-turret-1
          heal: [driver-4, ace]
        jackals:
          recruit_points: 5
          characters: {pup: {skills: {driver: 1}, gear: [body-armor]}}
          heal: jackal-1
          kill: jackal-3
        """,
    )
    saints = {"cash": 9000, "prestige": 3, "assets": {"command": 1, "personnel": 2}}
    saints["units"] = {
        "zap-6": {"status": "ok"},
        "zap-3": {"status": "ok"},
        "militia-turret-1": None,
    }
    saints["units"]["bus"] = {"damage": {}, "weapons": {"cannon": {"shots": 10}}}
    saints["characters"] = {"driver-4": {"status": "free", "hp": 3}, "ace": {"hp": 3}}
    jackals = {"cash": 304000, "recruit_points": 15}
    jackals["characters"] = {
        "pup": {"hp": 3},
        "jackal-1": {"held_by": None},
        "jackal-3": {"status": "dead"},
    }
    assert differences({"saints": saints, "jackals": jackals}, played.state()["players"]) == []
    del before[END]
    assert before.items() <= played.snapshot().items()
    assert played.state("--at", "w01p2")["players"]["saints"]["prestige"] == 2
    played.run("verify")
    played.run("build", "--out", tmp_path / "site")
    page = (tmp_path / "site/route-9/turns/w02p1.html").read_text(encoding="utf-8")
    assert "The <strong>report</strong> of the raid was wrong." in page
    assert "-$898, prestige +1" in page


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("saints: {cash: 5}", "'why' is missing"),
        ("why: No reason.", "changes nothing"),
        (
            "why: x\nsaint: {cash: 5}",
            "2:1: error: there is no player 'saint'; did you mean 'saints'?",
        ),
        ("why: x\nsaints: {cash: -9899}", "has only $9,898"),
        ("why: x\nsaints: {assets: {personnel: -1}}", "has only Personnel 0"),
        ("why: x\nsaints: {recruit_points: -1}", "has only 0"),
        ("why: x\nsaints: {remove: [bus, bus]}", "has no 'bus'"),
        ("why: x\nsaints: {heal: deacon}", "has no 'deacon'"),
    ],
)
def test_a_bad_amendment_changes_nothing(played, changes, message):
    before = played.snapshot()
    assert message in amend(played, changes, status=1).stderr
    assert played.snapshot() == before


def test_what_is_in_a_battle_cannot_be_amended_under_it(route_9):
    (route_9.folder / "turns/w01p1/battles/patrol-saints-militia-command.yaml").unlink()
    route_9.run("resolve")
    assert "on a mission" in amend(route_9, "why: x\nsaints: {remove: bus}", status=1).stderr
    amend(route_9, "why: x\nsaints: {remove: zap-1, cash: 1}", status=1)
    amend(route_9, "why: x\nsaints: {cash: 1}")


def test_the_same_amendment_is_not_made_twice_by_mistake(played):
    amend(played, "why: Best painted.\nsaints: {prestige: 1}")
    assert (
        "already in the record"
        in amend(played, "why: Best painted.\nsaints: {prestige: 1}", status=1).stderr
    )
    amend(played, "why: Best painted again.\nsaints: {prestige: 1}")
    assert sorted(file.name for file in played.folder.glob("amendments/*")) == [
        "fix-up-2.yaml",
        "fix-up.yaml",
    ]


@pytest.mark.parametrize(
    ("policy", "too_few"), [("majority", ["saints"]), ("all", ["saints", "militia"])]
)
def test_the_campaign_says_who_must_approve(played, policy, too_few):
    played.edit("campaign.yaml", "secrecy: open", f"secrecy: open\namendments: {policy}")
    options = [word for player in too_few for word in ("--approved-by", player)]
    assert "1 more of" in amend(played, "why: x\nsaints: {cash: 1}", *options, status=2).stderr
    amend(played, "why: x\nsaints: {cash: 1}", *options, "--approved-by", "jackals")
    assert played.log()[-2]["approved_by"] == [*too_few, "jackals"]


def test_verify_plays_an_amendment_again(played):
    amend(played, "why: x\nsaints: {cash: 1}")
    entries = forgery.read(played)
    entries[-1][-2]["cash"] = 1000
    forgery.write(played, entries, "chain")
    assert "this line has cash 1000" in played.refused("verify")


def test_a_file_left_in_amendments_is_pointed_out(played):
    played.write("amendments/prize.yaml", "why: x\nsaints: {cash: 1}")
    assert "camp amend" in played.run("check").stderr
    played.run("amend", played.folder / "amendments/prize.yaml")
    assert not played.run("check").stderr


def test_an_amendment_says_which_sent_orders_it_spoils(played):
    played.send("saints", {"scouts": {"units": {"falcon": "driver-3"}}})
    gone = played.write(
        "../gone.yaml", {"why": "It was never bought.", "saints": {"remove": "falcon"}}
    )
    assert (
        "orders/saints.yaml:1:1: warning: this is not legal now" in played.run("amend", gone).stderr
    )
