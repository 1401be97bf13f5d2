"""Writing a story at the desk."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from camp.forge.by_issue import file_in
from tests.photos import photo, size_if_clean


def write(page, text):
    page.get_by_role("link", name="Write a dispatch").click()
    page.get_by_label("From").select_option("saints")
    page.get_by_label("Title").fill('Dawn: a "tale"')
    page.get_by_label("Your story").fill(text)


def choose(page, content):
    file = {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": content}
    page.get_by_label("Add photos").set_input_files(file)


def test_with_no_engine_a_story_and_its_clean_photo_can_be_sent(phone, played, tmp_path):
    played.run("build", "--out", tmp_path / "site")
    phone.goto((tmp_path / "site/route-9/desk.html").as_uri())
    write(phone, "We rode <b>out</b>.")
    choose(phone, b"no picture")
    expect(phone.get_by_role("status")).to_contain_text("cannot open image.jpg")
    choose(phone, photo((3000, 2250)))
    expect(phone.locator("#preview img")).to_be_visible()
    expect(phone.locator("#preview")).to_contain_text("We rode <b>out</b>.")
    phone.get_by_role("button", name="Get it ready").click()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    saved = []
    for link in phone.locator("a[download]").all():
        with phone.expect_download() as download:
            link.click()
        saved.append(tmp_path / download.value.suggested_filename)
        download.value.save_as(saved[-1])
    story, picture = saved
    assert size_if_clean(picture.read_bytes()) == (1536, 2048)
    assert not played.run("send", story, "--as", "saints").stderr
    assert not played.run("build", "--out", tmp_path / "site").stderr
    front = (tmp_path / "site/route-9/index.html").read_text(encoding="utf-8")
    assert "Dawn: a &#34;tale&#34;" in front


@pytest.mark.slow
def test_the_engine_previews_a_story_as_the_site_will_show_it(phone, played, publish):
    phone.goto(f"{publish(played)}route-9/desk.html")
    write(phone, "Losses:\n- a **bus**\n- <img src=x>")
    expect(phone.locator("#preview li strong")).to_have_text("bus")
    assert not phone.locator("#preview img").count()
    phone.reload()
    expect(phone.get_by_label("Title")).to_have_value('Dawn: a "tale"')


def test_a_story_with_no_photo_is_sent_as_an_issue(phone, played, tmp_path):
    played.write(
        "campaign.yaml", played.read("campaign.yaml") + "repository: https://example.org/a/b\n"
    )
    played.run("build", "--out", tmp_path / "site")
    phone.goto((tmp_path / "site/route-9/desk.html").as_uri())
    write(phone, "We rode.")
    phone.get_by_role("button", name="Get it ready").click()
    address = urlsplit(phone.get_by_role("link", name="Send").get_attribute("href"))
    sent = file_in(parse_qs(address.query)["body"][0], 1)
    assert re.fullmatch(r"dispatches/saints/[\d-]{11}dawn-a-tale\.md", sent.path)
    assert sent.text.startswith("---\ntitle: ") and sent.text.endswith("---\n\nWe rode.\n")
