"""Prepares photos and sounds one at a time, and lets other actions wait for them."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.browser.notice import hide_progress, show_progress

T = TypeVar("T")
preparing = asyncio.Lock()  # A decoded photo or sound can fill 50 MB of memory.


def with_progress(items: Sequence[T], words: Callable[[int, int], str]) -> Iterator[T]:
    try:
        for done, item in enumerate(items):
            show_progress(words(done + 1, len(items)), done / len(items))
            yield item
    finally:
        hide_progress()


async def all_prepared() -> None:
    """Wait until every photo and sound that the player has given is ready."""
    while preparing.locked():
        async with preparing:
            pass
        await asyncio.sleep(0)  # This lets the next job in the queue take the lock.
