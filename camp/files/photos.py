"""Photos as phones make them: turned upright, scaled down, and rid of all that the camera noted.

The browser's engine has no Pillow, so import this only where a picture is really opened.
"""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pi_heif import register_heif_opener
from PIL import ExifTags, Image, ImageOps

from camp.files.problems import CampError

register_heif_opener()

MOST_SIDE = 2048
MOST_PIXELS = 70_000_000

_SMALL_SIDE = 640
_FORMATS = {".jpg": "JPEG", ".png": "PNG", ".gif": "GIF", ".webp": "WEBP"}
_PUBLISHED_BYTES = 400_000
_QUALITIES = (80, 65, 50, 35)
_TOO_LARGE = f"this picture is larger than the limit of {MOST_PIXELS // 10**6} megapixels"


class Encoded(NamedTuple):
    content: bytes
    suffix: str


def has_position(content: bytes) -> bool:
    """Whether a picture says where it was taken. A CampError says why it cannot be opened."""
    with _opened(content) as image:
        in_exif = ExifTags.GPS.GPSLatitude in image.getexif().get_ifd(ExifTags.IFD.GPSInfo)
        return in_exif or b"GPSLatitude" in (image.info.get("xmp") or b"")


def cleaned(content: bytes, suffix: str) -> bytes:
    """A picture fit for a public repository, in the format of `suffix`. HEIC becomes JPEG."""
    with _opened(content) as image:
        suffix = suffix if suffix in _FORMATS else ".jpg"
        animation = _animation(image)
        if animation and animation.suffix == suffix:
            return animation.content
        return _encoded(_upright(image), suffix, quality=88).content


def published(content: bytes) -> tuple[Encoded, Encoded]:
    """A picture for its story's page, and a small one for lists."""
    with _opened(content) as image:
        is_drawing, animation = image.format in ("PNG", "GIF"), _animation(image)
        upright = _upright(image)
        full = animation or _light(upright, is_drawing)
        upright.thumbnail((_SMALL_SIDE, _SMALL_SIDE), reducing_gap=1)
        return full, _encoded(upright, ".jpg", quality=70)


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    """Open a picture. Its size is checked before any of it is decoded."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=[*_FORMATS.values(), "HEIF"]) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise CampError(_TOO_LARGE)
            yield image
    except Image.DecompressionBombError:
        raise CampError(_TOO_LARGE) from None
    except CampError:
        raise
    except Exception:  # each decoder has faults of its own kinds
        raise CampError("this picture is damaged or cut short") from None


def _upright(image: Image.Image) -> Image.Image:
    """The pixels alone, with their colour profile."""
    # A JPEG decodes quickly at a half of its size, which for most phones is just under the limit.
    scale = 0.95 * MOST_SIDE / max(image.size)
    image.draft(None, (int(image.width * scale) or 1, int(image.height * scale) or 1))
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA") else None
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        image = image.point(lambda level: level / 256)
    pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
    pixels.thumbnail((MOST_SIDE, MOST_SIDE))
    pixels.info = {"icc_profile": profile} if profile else {}
    return pixels


def _animation(image: Image.Image) -> Encoded | None:
    """A moving picture with only its frames. One that is too large becomes a still."""
    if image.format not in ("GIF", "WEBP") or max(image.size) > MOST_SIDE:
        return None
    frames, times = [], []
    count = getattr(image, "n_frames", 1)
    if count < 2 or count * max(image.width * image.height, 100_000) > MOST_PIXELS // 2:
        return None
    for number in range(count):
        image.seek(number)
        frames.append(image.convert("RGBA"))
        times.append(image.info.get("duration", 100))
        frames[-1].info = {}
    image.seek(0)
    file = io.BytesIO()
    frames[0].save(file, image.format, append_images=frames[1:], duration=times, loop=0, disposal=2)
    return Encoded(file.getvalue(), f".{image.format.lower()}")


def _light(image: Image.Image, is_drawing: bool) -> Encoded:
    """The best encoding that a phone loads quickly. A map or a screenshot stays sharp if it can."""
    for suffix, quality in [(".png", 0)] * is_drawing + [(".jpg", each) for each in _QUALITIES]:
        encoded = _encoded(image, suffix, quality)
        if len(encoded.content) <= _PUBLISHED_BYTES:
            break
    return encoded


def _encoded(image: Image.Image, suffix: str, quality: int) -> Encoded:
    file, profile = io.BytesIO(), image.info.get("icc_profile")
    if suffix == ".jpg" and image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    image.save(file, _FORMATS[suffix], quality=quality, icc_profile=profile)
    return Encoded(file.getvalue(), suffix)
