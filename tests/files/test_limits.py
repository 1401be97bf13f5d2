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


@pytest.mark.slow
def test_100_000_nodes():
    assert len(tree("- a\n" * 99_999)) == 99_999
    with pytest.raises(FilesError, match="limit of 100,000"):
        tree("- a\n" * 100_000)


@pytest.mark.slow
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


@pytest.mark.slow
def test_1000_items_in_one_list(played):
    path = "turns/w02p1/orders/saints.yaml"
    for text in ("reload: [{}]", "reload: {}", "strip: {{{}}}", "{{{}}}"):
        for count in (1000, 1001):
            played.write(path, text.format(", ".join(f"a{n}" for n in range(count))))
            assert ("limit is 1,000" in played.refused("check")) == (count > 1000)


@pytest.mark.slow
def test_counts_that_come_to_5000(route_9):
    def people(counts):
        return {
            "why": "More.",
            "saints": {
                "characters": {
                    f"p{n}x": {"count": c, "skills": {"gunner": 0}} for n, c in enumerate(counts)
                }
            },
        }

    route_9.run("resolve")
    assert "limit is 5,000" in route_9.refused(
        "amend", route_9.write("a.txt", people([1000] * 5 + [1]))
    )
    route_9.run("amend", route_9.write("a.txt", people([1000] * 5)))


@pytest.mark.slow
def test_a_check_stops_at_2000_problems(played):
    parts = [f"tire{n}" for n in range(1000)]
    played.write(
        "turns/w02p1/orders/saints.yaml",
        {"repair": [{"unit": "falcon", "parts": [*parts]} for _ in range(9)]},
    )
    said = played.refused("resolve").splitlines()
    assert len(said) == 2001
    assert "the rest is not checked" in said[0]


def test_aliases_count_toward_1_mb():
    assert len(tree(f"[&a {'a' * 1024}, {'*a, ' * 1024}]")) == 1025
    with pytest.raises(FilesError, match="limit of 1 MB"):
        tree(f"[&a {'a' * 1024}, {'*a, ' * 1025}]")


def test_100_accents_on_a_letter(route_9):
    route_9.edit(SAINTS, "name: Deacon", "name: x" + "\u0301" * 100)
    route_9.run("check")
    route_9.edit(SAINTS, "name: x", "name: x\u0323")
    assert "limit of 100 accents" in route_9.refused("check")
