"""A stopwatch can be stopped and started. The caller gives it the time, so it needs no clock."""

from typing import NamedTuple


class Stopwatch(NamedTuple):
    """
    >>> Stopwatch().started(10).stopped(13).started(50).read(51)
    4.0
    """

    counted: float = 0.0
    since: float | None = None  # This is when it was last started, or None while it is stopped.

    def read(self, now: float) -> float:
        return self.counted + (0.0 if self.since is None else now - self.since)

    def started(self, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now), now)

    def stopped(self, now: float) -> "Stopwatch":
        return Stopwatch(self.read(now))
