"""Each limit admits its own figure, and refuses the next."""

import pytest

from camp.files.problems import FilesError, Problems
from camp.files.source import Source
from camp.files.tree import read_tree

SAINTS = "organizations/saints.yaml"


def tree(text):
    return read_tree(Source("file.yaml", text), Problems())[0]


def test_a_file_of_1_mb(route_9):
    file = route_9.folder / SAINTS
    file.write_bytes(file.read_bytes().ljust(1024 * 1024, b"#"))
    route_9.run("check")
    file.write_bytes(file.read_bytes() + b"#")
    assert "limit of 1 MB" in route_9.refused("resolve")


def test_nesting_50_deep():
    assert str(tree("[" * 50 + "]" * 50)) == "[" * 50 + "]" * 50
    for depth in (51, 100_000):
        with pytest.raises(FilesError, match="limit of 50"):
            tree("[" * depth + "]" * depth)


def test_aliases_count_toward_nesting():
    with pytest.raises(FilesError, match="limit of 50"):
        tree(f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}")


def test_100_000_nodes():
    assert len(tree("- a\n" * 99_999)) == 99_999
    with pytest.raises(FilesError, match="limit of 100,000"):
        tree("- a\n" * 100_000)


def test_aliases_count_once_expanded():
    levels = [f"n{n}: &n{n} [{', '.join([f'*n{n - 1}'] * 10)}]" for n in range(1, 12)]
    with pytest.raises(FilesError, match="limit of 100,000"):
        tree("\n".join(["n0: &n0 [a]", *levels]))


@pytest.mark.parametrize(("players", "status"), [(64, 0), (65, 1)])
def test_64_players(route_9, players, status):
    ids = ", ".join(f"p{number}" for number in range(players))
    route_9.edit("campaign.yaml", "saints, militia, jackals", ids)
    assert ("limit is 64" in route_9.run("state", status=status).stderr) == bool(status)


def test_520_weeks(route_9):
    route_9.edit("campaign.yaml", "weeks: 6", "weeks: 520")
    route_9.run("check")
    route_9.edit("campaign.yaml", "weeks: 520", "weeks: 521")
    assert "520 or less" in route_9.refused("resolve")


def test_a_count_of_1000(route_9):
    route_9.edit(SAINTS, "count: 5", "count: 1001")
    assert "1,000 or less" in route_9.refused("resolve")
