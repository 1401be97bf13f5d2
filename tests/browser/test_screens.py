"""The engine's screens fit a phone and are accessible, in the light and in the dark."""

from tests.browser.player import go_to_desk, type_in
from tests.publish.desk_user import assert_fits_and_is_accessible


def test_every_screen(played, publish, phone, axe):
    def look():
        for scheme in ("light", "dark"):
            phone.emulate_media(color_scheme=scheme)
            assert_fits_and_is_accessible(phone, axe)

    go_to_desk(phone, address := publish(played), played, "saints")
    look()
    type_in(phone, "reload: [zap-1]\nraids: [{target: nobody}]")
    look()
    phone.goto(f"{address}route-9/designer.html")
    phone.wait_for_selector(".designer")
    look()
    phone.goto(f"{address}play.html")
    look()
    phone.click("#start")
    phone.wait_for_selector("#table:visible #page[data-path]")
    look()
