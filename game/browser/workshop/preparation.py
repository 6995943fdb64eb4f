"""Lets photos and sounds take turns at being prepared, and whatever needs them wait."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.browser.notice import hide_progress, show_progress

T = TypeVar("T")
preparing = asyncio.Lock()  # They take turns, as a decoded one fills some 50 MB.


def with_progress(items: Sequence[T], words: Callable[[int, int], str]) -> Iterator[T]:
    try:
        for done, item in enumerate(items):
            show_progress(words(done + 1, len(items)), done / len(items))
            yield item
    finally:
        hide_progress()


def when_prepared(then: Callable[[], None]) -> None:
    """Call `then` at once, and so within a press, or else when all that was picked is ready."""

    async def wait() -> None:
        async with preparing:
            pass

    if preparing.locked():
        asyncio.ensure_future(wait()).add_done_callback(lambda future: when_prepared(then))
    else:
        then()
