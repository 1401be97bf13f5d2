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
