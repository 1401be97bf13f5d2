"""Photos: what is published of them, and what `camp send` lets into the repository."""

import io

import pytest
from PIL import Image

from camp.files import photos
from camp.files.problems import CampError
from tests.photos import HEIC, photo, size_if_clean
from tests.publish.test_dispatches import built, gather, png, send


@pytest.mark.slow
def test_a_phone_s_photo_is_published_upright_scaled_and_with_no_position(toy):
    send(toy, "bus.jpg", photo((3000, 2250)))
    send(toy, "a.md", "![A bus](bus.jpg)")
    [dispatch], _ = gather(toy)
    site = built(toy)
    assert size_if_clean(site.snapshot()[dispatch.photo]) == (1536, 2048)
    assert size_if_clean(site.snapshot()[dispatch.thumbnail]) == (480, 640)
    assert f'src="{dispatch.thumbnail}"' in site.read("dispatches.html")
    assert "bus.jpg:1:1: warning: this photo says where it was taken" in site.warnings


def test_heic_is_published_as_jpeg(toy):
    send(toy, "IMG_1.HEIC", HEIC)
    send(toy, "a.md", "![A bus](IMG_1.HEIC)")
    [dispatch], warnings = gather(toy)
    assert dispatch.photo.endswith(".jpg") and "says where it was taken" in warnings
    assert size_if_clean(dispatch.photos[dispatch.photo]) == (64, 96)


@pytest.mark.parametrize(
    ("kind", "suffix"), [("PNG", ".png"), ("WEBP", ".webp"), ("JPEG", ".jpeg")]
)
def test_every_format_is_cleaned(kind, suffix):
    assert photos.has_position(photo(kind=kind))
    assert size_if_clean(photos.cleaned(photo(kind=kind), suffix)) == (60, 80)


def test_a_moving_picture_still_moves():
    file, frames = io.BytesIO(), [Image.new("RGB", (9, 9), colour) for colour in ("red", "blue")]
    frames[0].save(file, "GIF", append_images=frames[1:], comment="Acmephone", duration=50)
    full, _ = photos.published(file.getvalue())
    assert Image.open(io.BytesIO(full.content)).n_frames == 2 and b"Acme" not in full.content


def test_check_warns_of_a_position_in_a_photo_that_no_story_shows(toy):
    send(toy, "bus.jpg", photo())
    assert "says where it was taken" in toy.run("check").stderr


def test_an_unchanged_photo_is_encoded_once(toy, monkeypatch):
    calls, encode = [], photos.published
    monkeypatch.setattr(photos, "published", lambda file: calls.append(file) or encode(file))
    send(toy, "a.md", "![A bus](bus.jpg)")
    for size in ((80, 60), (400, 60)):
        send(toy, "bus.jpg", photo(size))
        assert gather(toy)[0][0].photos == gather(toy)[0][0].photos
    assert len(calls) == 2


@pytest.mark.parametrize(
    ("content", "why"),
    [
        pytest.param(photo((800, 600))[:2000], "damaged or cut short", id="cut short"),
        pytest.param(HEIC[:300], "damaged or cut short", id="cut heic"),
        pytest.param(png(9000, 9000, pixels=b""), "limit of 70 megapixels", id="large"),
        pytest.param(png(90_000, 90_000, pixels=b""), "limit of 70 megapixels", id="huge"),
    ],
)
def test_a_huge_or_broken_picture_is_refused(toy, content, why):
    with pytest.raises(CampError, match=why):
        photos.cleaned(content, ".jpg")
    send(toy, "a.md", "![It](b.jpg)")
    send(toy, "b.jpg", content)
    [dispatch], warnings = gather(toy)
    assert not dispatch.photos and why in warnings and "\n" not in warnings


def test_send_takes_a_story_with_its_photos_and_cleans_them(toy, tmp_path):
    (tmp_path / "a.md").write_text("![](IMG_1.HEIC) ![](bus.jpg)", encoding="utf-8")
    for name, content in {"IMG_1.HEIC": HEIC, "bus.jpg": photo(), "cat.jpg": photo()}.items():
        (tmp_path / name).write_bytes(content)
    for _ in range(2):
        toy.run("send", tmp_path / "a.md", "--as", "red")
    sent = {file.name: file.read_bytes() for file in (toy.folder / "dispatches/red").iterdir()}
    assert sent.keys() == {"a.md", "IMG_1.jpg", "bus.jpg"}
    assert size_if_clean(sent["IMG_1.jpg"]) and size_if_clean(sent["bus.jpg"])
    [dispatch], warnings = gather(toy)
    assert len(dispatch.pictures) == 2 and not warnings
    assert (tmp_path / "bus.jpg").read_bytes() == photo()


def test_send_cleans_a_photo_in_place_and_keeps_the_original_out_of_git(toy):
    send(toy, "a.md", "![](bus.jpg)")
    file = send(toy, "bus.jpg", photo())
    toy.run("send", file, "--as", "red")
    assert size_if_clean(file.read_bytes())
    assert toy.snapshot()["drafts/originals/bus.jpg"] == photo()
    assert "warning" not in toy.run("check").stderr


def test_send_does_not_replace_another_picture_unasked(toy, tmp_path):
    there = send(toy, "image.png", png())
    (tmp_path / "image.png").write_bytes(photo(kind="PNG"))
    refused = toy.run("send", tmp_path / "image.png", "--as", "red", status=1)
    assert "is another picture" in refused.stderr and there.read_bytes() == png()
    toy.run("send", tmp_path / "image.png", "--as", "red", "--replace")
    assert size_if_clean(there.read_bytes())
