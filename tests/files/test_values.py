"""Single values, read as people write them and never guessed."""

import pytest

from camp.contract import Count, Form, Integer, Tenths, Whole, YesNo
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source


class Sheet(Form):
    money: Whole = 0
    modifier: Integer = 0
    count: Count = 1
    acc: Tenths = 0
    flag: YesNo | None = None


def read(text):
    problems = Problems()
    return open_source(Source("sheet.yaml", text), problems).read(Sheet), problems.errors


READ = [
    *(("money", typed, 2000) for typed in ("$2,000", "2 000", "2_000", "2000.0", "２０００")),
    ("money", "$1,234,567", 1234567),
    ("money", "08", 8),
    ("money", "010", 10),
    ("modifier", "+1", 1),
    ("modifier", "−2", -2),
    *(("modifier", typed, -500) for typed in ("–500", "$-500", "-$500")),
    ("money", "2000,00", 2000),
    ("count", "1,000", 1000),
    ("acc", "2,5", 25),
    ("acc", "2.50", 25),
    ("acc", "10", 100),
    *(("flag", typed, True) for typed in ("yes", "Y", "on", "TRUE")),
    *(("flag", typed, False) for typed in ("No", "n", "OFF", "false")),
]
REFUSED = [
    *(("money", typed) for typed in ("2.7", "2.000", "-1", "2k", "1e3", "0x10", "1:10", "20,05")),
    *(("money", typed) for typed in ("9,00", "9,0000", "0,900")),
    ("money", "9" * 50),
    ("acc", "2,500"),
    ("count", "0"),
    ("count", "1001"),
    ("acc", "2.55"),
    ("acc", "-0.5"),
    ("flag", "maybe"),
]
LAYOUTS = pytest.mark.parametrize("layout", ["{}: {}\n", "{{{}: {}}}\n"], ids=["line", "braces"])


@LAYOUTS
@pytest.mark.parametrize(("key", "typed", "meant"), READ)
def test_read(layout, key, typed, meant):
    sheet, errors = read(layout.format(key, typed))
    assert (getattr(sheet, key), errors) == (meant, [])


@LAYOUTS
@pytest.mark.parametrize(("key", "typed"), REFUSED)
def test_refused(layout, key, typed):
    sheet, [error] = read(layout.format(key, typed))
    assert sheet is None
    assert error.message.startswith(f"{key}: ")
