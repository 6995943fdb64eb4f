"""Makes one tap do one thing, everywhere on the page.

A press often changes what lies under the finger: a sheet closes, or Undo gives way to Pause. The
second half of a double tap would then press something that the player never aimed at. So it is
dropped here, before any other listener sees it. Nothing is delayed, and a quick press on another
control counts. A button marked `data-repeats` may be pressed as fast as the player likes.
"""

from typing import NamedTuple

from pyscript import document, when

from game.browser.dom import DomEvent, Element

DOUBLE_TAP_MS = 500  # This is for fingers. A mouse's double click follows the system's setting.
DOUBLE_TAP_PIXELS = 40
_CONTROLS = ".card, a, button, label, select, summary"


class _Tap(NamedTuple):
    """Records where and when a finger or a mouse button pressed."""

    target: Element
    x: float
    y: float
    time: float  # in milliseconds


class Taps:
    """Watches each tap's `pointerdown`, `mousedown` and `click`. A finger sends all three too."""

    def __init__(self) -> None:
        self._last: _Tap | None = None
        self._pointer = ""  # "mouse", "touch" or "pen"
        self._is_pressed = False  # A finger or a mouse has pressed, and its click is to come.
        self._is_used_up = False  # That click is to be dropped.
        self.by_hand = False  # The click in progress is not from a key or a screen reader.
        when("pointerdown", document, capture=True)(self._begin)
        when("mousedown", document, capture=True)(self._press)
        when("click", document, capture=True)(self._click)

    def use_up(self) -> None:
        """Let the tap in progress do nothing more, as it has already done its one thing."""
        self._is_used_up = True

    def forget(self) -> None:
        """Let the next tap count, however soon it comes, as the last one did nothing."""
        self._last = None

    def _begin(self, event: DomEvent) -> None:
        self._pointer, self._is_used_up = event.pointerType, False

    def _press(self, event: DomEvent) -> None:
        # Chromium imitates all three events for a screen reader, but counts no click in this one.
        clicks = event.detail
        self._is_pressed = bool(self._pointer and clicks)
        if not self._is_pressed:
            return
        tap = _Tap(_control(event.target), event.clientX, event.clientY, event.timeStamp)
        if (last := self._last) and self._is_double(last, tap, clicks):
            self._is_used_up, tap = True, last._replace(time=tap.time)
        self._last = tap
        if self._is_used_up:
            event.preventDefault()  # Otherwise it would move the focus, or open a select.

    def _click(self, event: DomEvent) -> None:
        self.by_hand, self._is_pressed = self._is_pressed and bool(event.detail), False
        if self.by_hand and self._is_used_up:
            event.preventDefault()
            event.stopPropagation()

    def _is_double(self, first: _Tap, second: _Tap, clicks: int) -> bool:
        """Return whether the second tap only repeats the first, and so should be dropped."""
        elapsed = second.time - first.time
        is_soon = clicks > 1 if self._pointer == "mouse" else elapsed < DOUBLE_TAP_MS
        if not is_soon or max(abs(second.x - first.x), abs(second.y - first.y)) > DOUBLE_TAP_PIXELS:
            return False
        if second.target == first.target:  # In text, a double click still selects a word.
            return bool(second.target.matches(f":is({_CONTROLS}):not([data-repeats])"))
        # If the first control is still in its place, the finger has moved to a neighbour.
        there = document.elementFromPoint(first.x, first.y)
        return not there or _control(there) != first.target


def _control(element: Element) -> Element:
    return element.closest(_CONTROLS) or element
