import pytest

from camp.contract.inches import Length, Point, Points, say_length, say_point
from camp.files.forms import Form, open_source
from camp.files.problems import Problems
from camp.files.rendering import environment
from camp.files.source import Source


class Move(Form):
    far: Length = 0
    to: Point | None = None
    via: Points = []


def read(text):
    problems = Problems()
    return open_source(Source("move.yaml", text), problems).read(Move), list(map(str, problems))


@pytest.mark.parametrize("typed", ["12.5", "12,5", '12.5"', "12.50 in", "+12.5 Inches", "12.5”"])
def test_a_length_is_read_as_people_type_it(typed):
    assert read(f"far: {typed}")[0].far == 1250


@pytest.mark.parametrize(
    "typed",
    [
        *("12.5, 30", "12.5,30", "12.5 30", "(12.5, 30)", "12,5; 30", "12,5, 30", "12,5 30"),
        *('12.5", 30"', "12.5 x 30", "[12.5, 30]", "[12.5 30]", "{x: 12.5, y: 30}"),
    ],
)
def test_a_point_is_read_as_people_type_it(typed):
    move, _ = read(f"to: {typed}\nvia: {typed}")
    assert (move.to, move.via) == ((1250, 3000), [(1250, 3000)])


@pytest.mark.parametrize("typed", ["[[1, 2], [3, 4]]", "\n- 1, 2\n- 3, 4", "\n- 1,2\n- 3,4"])
def test_a_list_of_points(typed):
    assert read(f"via: {typed}")[0].via == [(100, 200), (300, 400)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("far: 12cm", "a length in inches, such as 12 or 12.5, not '12cm'"),
        ("far: 1.234", "too many decimals"),
        ("far: -0.5", "0 or more"),
        ("far: 1001", "1,000 inches or less"),
        ("far: [1, 2]", "not a list of 2"),
        ("to: 12", "such as 12, 30, not '12'"),
        ("to: 1,2,3", "such as 12, 30, not '1,2,3'"),
        ("to: [1, 2, 3]", "not a list of 3"),
        ("to: -1, 2", "0 or more"),
    ],
)
def test_what_is_not_inches_is_refused(line, words):
    move, [problem] = read(line)
    assert move is None
    assert words in problem


def test_what_is_dumped_reads_back():
    move, _ = read("far: 10\nto: 0, .05\nvia: 100, 2.5")
    assert move.model_dump() == {"far": "10", "to": "0, 0.05", "via": ["100, 2.5"]}
    assert Move.model_validate(move.model_dump()) == move


def test_sentences_give_tenths():
    assert (say_length(1246), say_point((1204, 2996))) == ('12.5"', "(12, 30)")


def test_the_table_is_ruled_every_six_inches_with_north_at_the_top():
    page = environment().from_string(
        '{% from "table_map/table.html" import table, line %}'
        "{% call table(1200, 600, label) %}{{ line([(0, 0), (5, 7)]) }}{% endcall %}"
    )
    drawn = page.render(label="<b>")
    assert all(part in drawn for part in ('d="M600 0V-600"', ">12</text>", "M0 0L5 -7", "&lt;b"))
