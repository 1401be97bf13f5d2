"""A build of a campaign with 200 photos from a phone: python -m benchmarks.photos"""

import io
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import ExifTags, Image

from benchmarks.common import Row, report

PHOTOS, TO_A_STORY, MB = 200, 5, 10**6
EXAMPLE = Path(__file__).parent.parent / "campaigns" / "route-9"


def _photo() -> bytes:
    """Twelve megapixels on their side, with detail at two scales, as a table of miniatures has."""
    size = 4032, 3024
    bands = [Image.effect_noise((252, 189), 60).resize(size) for _ in "RGB"]
    grain = Image.effect_noise(size, 40).convert("RGB")
    image, exif, file = (
        Image.blend(Image.merge("RGB", bands), grain, 0.15),
        Image.Exif(),
        io.BytesIO(),
    )
    exif[ExifTags.Base.Orientation] = 6
    image.save(file, "JPEG", quality=88, exif=exif)
    return file.getvalue()


def _fill(folder: Path) -> int:
    """Write the stories and photos, and return the size of one photo."""
    content = bytearray(_photo())
    table = content.index(b"\xff\xdb") + 5
    for number in range(PHOTOS):
        # Another step for brightness and for the widest stripes makes each one a new picture.
        content[table : table + 2] = 2 + number % 8, 1 + number // 8
        (folder / f"{number}.jpg").write_bytes(content)
        with (folder / f"story-{number // TO_A_STORY}.md").open("a", encoding="utf-8") as story:
            story.write(f"![The table]({number}.jpg)\n\n")
    return len(content)


def rows(scratch: Path) -> Iterator[Row]:
    campaign, site = shutil.copytree(EXAMPLE, scratch / "war"), scratch / "site"
    size = _fill(campaign / "dispatches" / "saints")
    subprocess.run([sys.executable, "-m", "camp", "build", campaign, "--out", site], check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / MB
    weight = sum(file.stat().st_size for file in site.rglob("*")) / MB
    published = len(list(site.glob("*/dispatches/saints/*.jpg")))
    is_all = published == PHOTOS + PHOTOS // TO_A_STORY
    yield f"Pictures made of {PHOTOS} photos of {size / MB:.1f} MB (all)", str(published), is_all
    yield "Peak memory (under 300 MB)", f"{peak:.0f} MB", peak < 300
    yield "The site (under 100 MB)", f"{weight:.0f} MB", weight < 100
    yield "Processor time", f"{used.ru_utime + used.ru_stime:.0f} s", True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(report(rows(Path(folder))))
