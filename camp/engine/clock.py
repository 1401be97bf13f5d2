"""The time, which only deadlines need."""

from datetime import UTC, datetime


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def shown(time: datetime) -> str:
    time = time.astimezone(UTC)
    return f"{time:%A} {time.day} {time:%B %Y, %H:%M} UTC"
