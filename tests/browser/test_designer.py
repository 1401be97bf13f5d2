"""Road War's designer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import checked, go_to_desk, new, start_from
from tests.publish.desk_user import add, download

# By RW-54: $400 + $600 + $1,000 + $400 + $1,500 + 50 points at $13, and
# 1,300 + 700 + 160 + 150 + 200 + 50 points at 6 lb, of 3,700.
COMPACT = (
    "Compact, hvy. suspension, medium power plant, 4 HD tires, driver, MG front. "
    "Armor: F20, R10, L10, B10."
)


def totals(page):
    return page.locator(".designer .totals")


@pytest.fixture
def club(tmp_path):
    return new(tmp_path / "war", "roadwar", "construction=checked")


def test_a_pasted_line_fills_the_menus_and_the_menus_change_the_line(club, publish, phone):
    phone.goto(publish(club) + "war/catalog.html")
    phone.get_by_role("link", name="Design your own").click()
    phone.fill(".line", COMPACT)
    expect(totals(phone)).to_have_text(re.compile(r"Cost\$4,550Pounds left890Spaces left3"))
    assert phone.get_by_label("Body").input_value().startswith("Compact")
    assert phone.locator(".plates dd").all_inner_texts() == ["20", "10", "10", "10", "0", "0"]

    phone.get_by_label("Money to spend").fill("5000")
    add(phone, "Add a weapon", "Blast cannon")  # $5,500, 600 lb and 4 spaces, loaded
    expect(totals(phone)).to_have_text("Cost$10,050Money left−$5,050Pounds left290Spaces left−1")
    assert "BC front" in phone.input_value(".line") and "spaces" in phone.inner_text(".faults")

    phone.get_by_role("button", name="Remove Blast cannon").click()
    phone.get_by_label("Body").select_option(index=11)
    expect(phone.locator(".line")).to_have_value(re.compile("Heavy cycle.* 2 HD tires"))


def test_a_design_is_tried_before_founding_and_bought_at_the_desk(club, publish, phone):
    go_to_desk(phone, publish(club), club, "red")
    start_from(phone, "")
    phone.get_by_label("Name", exact=True).fill("The Rats")
    phone.get_by_text("Your own designs", exact=True).click()
    add(phone, "Design a unit", "A vehicle")
    phone.get_by_label("Name", exact=True).last.fill("Flea")
    phone.get_by_role("button", name="Open the designer").click()
    phone.fill(".line", COMPACT)
    expect(totals(phone)).to_contain_text("$4,550")
    for how, words in (("duel", "of duels"), ("raid", "Your raid succeeds"), ("guard", "stop")):
        phone.get_by_label("The battle").select_option(how)
        phone.get_by_role("button", name="Fight it out").click()
        expect(phone.locator(".result")).to_contain_text(words)
    phone.get_by_role("button", name="Use this design").click()
    phone.locator("#form details", has_text="Garage").locator(".remove").first.click()
    checked(phone)
    assert "Flea" in phone.inner_text("#preview") and "$4,550" in phone.inner_text("#preview")
    club.run("send", "--as", "red", download(phone, club))
