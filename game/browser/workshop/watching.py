"""Delays drawing the items of a long list until they are about to scroll into view."""

from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from game.browser.dom import Element


class WhenSeen:
    def __init__(self, margin: str) -> None:
        """An item within `margin` of the screen counts as seen.

        Older browsers ignore the margin.
        """
        # The key is `js_id`. The element is kept too, because its id lasts only while Python holds
        # it.
        self._waiting: dict[int, tuple[Element, Callable[[], None]]] = {}
        how = to_js({"scrollMargin": margin})
        self._observer = window.IntersectionObserver.new(create_proxy(self._seen), how)

    def call(self, element: Element, draw: Callable[[], None]) -> None:
        self._waiting[element.js_id] = element, draw
        self._observer.unobserve(element)  # Otherwise one that is in view would not be reported.
        self._observer.observe(element)

    def forget_all(self) -> None:
        self._waiting.clear()
        self._observer.disconnect()

    def _seen(self, entries: Element, observer: Element) -> None:
        for element in (entry.target for entry in entries if entry.isIntersecting):
            observer.unobserve(element)
            if element.js_id in self._waiting:
                _, draw = self._waiting.pop(element.js_id)
                draw()
