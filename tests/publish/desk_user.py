"""A player at the order desk."""

from tests.club import run


def build(club):
    """Build the site, and return the campaign's folder in it."""
    out = club.folder.parent / "site"
    run("build", club.folder, "--out", out)
    return next(out.glob("*/feed.xml")).parent


def sit(page, club, name):
    """Open the first desk whose link has `name` in it."""
    page.goto((build(club) / "desk.html").as_uri())
    page.locator(".desks a", has_text=name).first.click()
    # A click does not wait for the next page's scripts, which show this once the desk works.
    page.wait_for_selector("#sending")


def add(within, what, label):
    """Choose the option that starts with `label`, from the last list that offers `what`."""
    adder = within.get_by_label(what, exact=True).filter(visible=True).last
    texts = adder.locator("option:enabled").all_text_contents()
    adder.select_option(label=next(text for text in texts if text.startswith(label)))


def finish(page):
    page.click("#finish")
    page.wait_for_selector("#ready")
    return page.input_value("#output")


def download(page, club):
    """Finish, and save the download beside the campaign under the name that it comes with."""
    finish(page)
    with page.expect_download() as saved:
        page.click("#download")
    file = club.folder.parent / saved.value.suggested_filename
    saved.value.save_as(file)
    return file


def assert_fits_and_is_accessible(page, axe):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate(axe)
    options = "{resultTypes: ['violations'], preload: false, iframes: false}"
    found = page.evaluate(f"axe.run({options})")["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert not [(v["id"], v["nodes"][0]["html"]) for v in serious]
