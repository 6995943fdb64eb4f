"""Owns the page's one audio context, which tones and cards' sounds share."""

import asyncio
from functools import cache

from pyscript import document, when, window

from game.browser.dom import Element


class Output:
    """Holds the audio context. After the page has been hidden, the next press makes a new one.

    After a screen lock, an iPhone's context may say that it is running and yet stay silent.
    """

    def __init__(self) -> None:
        self._open()
        when("visibilitychange", document)(self._mark_stale)
        for kind in "click", "keydown":
            when(kind, document, capture=True)(self._replace_if_stale)

    def running(self) -> Element:
        """Return the context. A browser lets it start or resume only after a press."""
        if self.context.state != "running":
            self.context.resume()
        return self.context

    def set_voice(self, seconds: float) -> None:
        """Note that a card's own sound will play for this many seconds from now."""
        self._voice_ends = asyncio.get_event_loop().time() + seconds

    def has_voice(self) -> bool:
        return asyncio.get_event_loop().time() < self._voice_ends

    def _open(self) -> None:
        self.context: Element = window.AudioContext.new()
        self.nodes: dict[object, Element] = {}  # A node works only in the context that made it.
        self._is_stale, self._voice_ends = False, 0.0

    def _mark_stale(self) -> None:
        self._is_stale = True

    def _replace_if_stale(self) -> None:
        if self._is_stale:
            self.context.close().add_done_callback(lambda done: done.exception())
            self._open()
            self.running()


@cache
def output() -> Output:
    """Make the output, once. That takes several frames, so call this before the first flip."""
    return Output()
