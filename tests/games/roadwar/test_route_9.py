from pathlib import Path

import yaml

from tests.club import differences

EXPECTED = yaml.safe_load(
    Path(__file__).with_name("route-9.expected.yaml").read_text(encoding="utf-8")
)


def assert_as_expected(club):
    assert differences(EXPECTED["state"], club.state()) == []
    log = club.log()
    for expected in EXPECTED["events"]:
        assert any(not differences(expected, event) for event in log), expected
    club.run("verify")


def test_it_resolves_to_the_original_example_of_play(route_9):
    route_9.run("resolve")
    assert_as_expected(route_9)


def test_the_record_that_ships_says_the_same(played):
    assert_as_expected(played)


def test_rw_7_the_militia_cannot_mount_a_second_raid(route_9):
    second = "  - {target: saints, asset: supply, units: {cruiser-2: driver-4}}\npatrols:"
    route_9.edit("turns/w01p1/orders/militia.yaml", "patrols:", second)

    assert route_9.run("resolve", status=1).stderr == (
        "turns/w01p1/orders/militia.yaml:9:5: error: "
        "2 raids and 1 patrol need Command 3, and you have 2 [RW-7]\n"
    )
    assert {event["turn"] for event in route_9.log()} == {"setup", "w01p1"}
    assert route_9.state()["players"]["militia"]["prestige"] == 0
    assert not list(route_9.folder.glob("record/*orders*"))
