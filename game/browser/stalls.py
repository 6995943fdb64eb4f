"""Notices a download that has stopped without failing, as boot/watchdog.js does at the start."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

STALL_SECONDS = 15


@contextmanager
def on_stall(then: Callable[[], object], progress: Callable[[], int] = int) -> Iterator[None]:
    """Call `then` if the block waits 15 seconds with no `progress`, which counts up from 0."""
    loop = asyncio.get_event_loop()
    timer = loop.call_later(1, lambda: tick(0, 0))

    # It counts ticks and not the time, which also passes while a phone is busy or asleep.
    def tick(idle: int, before: int) -> None:
        nonlocal timer
        idle = idle + 1 if (now := progress()) == before else 0
        if idle < STALL_SECONDS:
            timer = loop.call_later(1, tick, idle, now)
        else:
            then()

    try:
        yield
    finally:
        timer.cancel()
