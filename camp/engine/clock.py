"""The time, which only deadlines need."""

from datetime import UTC, datetime
from time import sleep


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def wait_until(time: datetime) -> None:
    while now() <= time:  # in short naps, since a laptop's lid stops a long one from counting
        sleep(1)
