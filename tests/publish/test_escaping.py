import json

import jinja2
import pytest
from markupsafe import Markup

from camp.publish.rendering import environment


class Tagged(str):
    def __html__(self):
        return "<i>"


def test_values_are_escaped_as_jinja_would():
    values = ["<b>", Markup("<b>"), "<b>", Tagged("<b>"), "'&\"", 1, 1.0, True, None, ["<"]]
    text = "{% macro m(v) %}<p>{{ v }}{% endmacro %}"
    text += "{% for v in values %}{{ v }}{{ m(v) }}{{ m(v) ~ v }}{{ v | e | e }}{% endfor %}"
    usual = jinja2.Environment(autoescape=True).from_string(text).render(values=values)
    assert environment().from_string(text).render(values=values) == usual


def test_a_name_that_is_not_there_is_still_an_error():
    with pytest.raises(jinja2.UndefinedError):
        environment().from_string("{{ nothing }}").render()


@pytest.mark.parametrize(
    "value",
    [
        {"b": [1, 2.5, None], "a": True},
        "</script><!-- & ' \" \\ \n",
        "Zoë’s 🚚 \u2028 \x7f",
        "half a pair: \ud83d",
        {2: "keys that are numbers", 1: ""},
        Markup("<b>"),
    ],
)
def test_json_in_a_page_is_ascii_cannot_end_its_script_and_reads_back(value):
    text = environment().from_string("{{ value | tojson }}").render(value=value)
    assert text.isascii()
    assert not set("<>&'") & set(text)
    assert json.loads(text, object_pairs_hook=list) == json.loads(
        json.dumps(value, sort_keys=True), object_pairs_hook=list
    )
