"""The shape of the record, as the design gives it."""

import re

import pytest

from camp.engine.record import END
from tests.club import Club
from tests.engine import forgery


def test_entries_are_numbered_hashed_and_chained(route_9):
    route_9.run("resolve")
    names, entries = route_9.entries(), forgery.read(route_9)
    assert names[:3] == [
        "000001-start.jsonl",
        "000002-setup-founding-resolve.jsonl",
        "000003-w01p1-orders-resolve.jsonl",
    ]
    previous = None
    for number, (name, (header, *_, closing)) in enumerate(zip(names, entries, strict=True), 1):
        *body, _ = route_9.read(f"record/{name}").splitlines(keepends=True)
        assert name.startswith(f"{number:06}-")
        assert (header["format"], header["previous"]) == (1, previous)
        assert header["rules_version"] >= 1
        assert closing == {"hash": forgery.sha256("".join(body))}
        previous = closing["hash"]


def test_every_order_is_hashed_and_nothing_that_is_meant_to_change(route_9):
    route_9.run("resolve")
    lines = [line for entry in forgery.read(route_9) for line in entry if "input" in line]
    orders = re.compile(r"organizations/|turns/\w+/(orders|battles)/")
    assert {line["input"]: line["sha256"] for line in lines} == {
        path: forgery.sha256(route_9.read(path))
        for path in route_9.snapshot()
        if orders.match(path)
    }


@pytest.mark.slow
def test_each_window_and_each_campaign_has_its_own_randomness(route_9, tmp_path):
    headers = []
    for club in (route_9, Club.copy_of("route-9", tmp_path / "twin", record=False)):
        club.run("resolve")
        headers += [entry[0] for entry in forgery.read(club)[1:]]
    assert len({header["seed"] for header in headers}) == len(headers)
    assert len({header["campaign"] for header in headers}) == 2


def test_entries_are_written_once(played):
    before = played.snapshot()
    played.run("resolve")
    assert played.snapshot() == before
    played.run("resolve", "--close")
    assert played.snapshot().items() > (before | {END: played.snapshot()[END]}).items()


def test_a_record_from_a_newer_camp_says_to_upgrade(played):
    played.edit(f"record/{played.entries()[-1]}", '"format":1', '"format":99')
    assert "upgrade camp" in played.refused("status")
