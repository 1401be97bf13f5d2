"""Photos as a phone makes them: on their side, with a position."""

import io
from pathlib import Path

from PIL import ExifTags, Image

HEIC = (Path(__file__).parent / "publish" / "phone.heic").read_bytes()
"""What `photo((96, 64), "HEIF")` gives with pillow-heif, since pi-heif only reads."""


def photo(size=(80, 60), kind="JPEG"):
    """Its stored left half is red, and a quarter turn clockwise brings that to the top."""
    image, exif, file = Image.new("RGB", size, "blue"), Image.Exif(), io.BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Acmephone"
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (51.0, 30.0, 0.0), 3: "W", 4: (0.0, 7.0, 0.0)}
    image.save(file, kind, exif=exif.tobytes(), comment="Acmephone", xmp=b"<x>Acmephone</x>")
    return file.getvalue()


def size_if_clean(content):
    """The size of a `photo`, which must be upright by now and say nothing of its camera."""
    image = Image.open(io.BytesIO(content))
    red, _, blue = image.convert("RGB").getpixel((image.width - 3, 3))
    assert red > 200 > blue and not image.getexif() and b"Acmephone" not in content
    return image.size
