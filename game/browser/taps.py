"""Makes one tap do one thing, everywhere on the page.

A tap often changes what is under the finger: a panel closes, or Pause replaces Undo. The second
half of a double tap would then press something that the player did not mean to press. So it is
dropped here, before any other listener sees it. Nothing is delayed, and a quick tap on another
control counts. A button with `data-repeats` may be pressed as fast as the player likes.

A browser sends no click while a second finger is on the screen, so that click is sent from here.
"""

from typing import NamedTuple

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser.dom import DomEvent, Element

DOUBLE_TAP_MS = 500  # This is for fingers. A mouse's double click follows the system's setting.
DOUBLE_TAP_PIXELS = 40
LONGEST_TAP_MS = 1000  # A finger that stays for longer is resting.
TAP_PIXELS = 20  # A finger that moves further is pinching or scrolling.
_CONTROLS = ".card, a, button, label, select, summary"


class _Tap(NamedTuple):
    """Records where and when a finger or a mouse button pressed."""

    target: Element
    x: float
    y: float
    time: float  # in milliseconds

    def distance(self, x: float, y: float) -> float:
        return max(abs(x - self.x), abs(y - self.y))


class Taps:
    """Watches each tap's `pointerdown`, `mousedown` and `click`. A finger sends all three too."""

    def __init__(self) -> None:
        self._last: _Tap | None = None
        self._pointer = ""  # "mouse", "touch" or "pen"
        self._is_pressed = False  # A finger or a mouse is down, and a click will follow.
        self._drops_click = False
        self.by_hand = False  # The click in progress is not from a key or a screen reader.
        # These fingers touched while another was down, by their ids.
        self._beside: dict[int, _Tap] = {}
        when("pointerdown", document, capture=True)(self._begin)
        when("mousedown", document, capture=True)(self._press)
        when("click", document, capture=True)(self._click)
        when("touchstart", document, passive=True)(self._touch)
        when("touchend", document)(self._lift)

    def drop_click(self) -> None:
        """Drop the click of the tap in progress, because that tap has already done something."""
        self._drops_click = True

    def forget(self) -> None:
        """Let the next tap count, however soon it comes, because the last one did nothing."""
        self._last = None

    def _begin(self, event: DomEvent) -> None:
        self._pointer, self._drops_click = event.pointerType, False

    def _touch(self, event: DomEvent) -> None:
        if event.touches.length == 1:
            self._beside.clear()
        else:
            finger = event.changedTouches.item(0)
            tap = _Tap(finger.target, finger.screenX, finger.screenY, event.timeStamp)
            self._beside[finger.identifier] = tap

    def _lift(self, event: DomEvent) -> None:
        for finger in event.changedTouches if self._beside else ():
            tap = self._beside.pop(finger.identifier, None)
            is_brief = tap and event.timeStamp - tap.time < LONGEST_TAP_MS
            if tap and is_brief and tap.distance(finger.screenX, finger.screenY) < TAP_PIXELS:
                if event.cancelable:
                    event.preventDefault()  # This prevents a second click from the browser.
                self._drops_click = False
                _send_tap(tap.target, finger.clientX, finger.clientY)

    def _press(self, event: DomEvent) -> None:
        # For a screen reader, Chromium imitates all three events, but with a `detail` of 0 here.
        clicks = event.detail
        self._is_pressed = bool(self._pointer and clicks)
        if not self._is_pressed:
            return
        tap = _Tap(_control(event.target), event.clientX, event.clientY, event.timeStamp)
        if (last := self._last) and self._is_double(last, tap, clicks):
            self._drops_click = True
        else:  # Only a tap that counted starts the wait again, so steady tapping still works.
            self._last = tap
        if self._drops_click:
            event.preventDefault()  # Otherwise it would move the focus, or open a select.
            event.stopPropagation()

    def _click(self, event: DomEvent) -> None:
        self.by_hand, self._is_pressed = self._is_pressed and bool(event.detail), False
        if self.by_hand and self._drops_click:
            event.preventDefault()
            event.stopPropagation()

    def _is_double(self, first: _Tap, second: _Tap, clicks: int) -> bool:
        """Return whether the second tap only repeats the first, and so should be dropped."""
        is_soon = second.time - first.time < DOUBLE_TAP_MS
        if self._pointer == "mouse":
            is_soon = clicks == 2 or (clicks > 2 and is_soon)
        if not is_soon or first.distance(second.x, second.y) > DOUBLE_TAP_PIXELS:
            return False
        if second.target == first.target:  # In text, a double click still selects a word.
            return bool(second.target.matches(f":is({_CONTROLS}):not([data-repeats])"))
        # If the first control is still in its place, the finger has moved to a neighbour.
        there = document.elementFromPoint(first.x, first.y)
        return not there or _control(there) != first.target


def _send_tap(target: Element, x: float, y: float) -> None:
    how = to_js({"bubbles": True, "cancelable": True, "detail": 1, "clientX": x, "clientY": y})
    for kind in "mousedown", "click":
        target.dispatchEvent(window.MouseEvent.new(kind, how))


def _control(element: Element) -> Element:
    return element.closest(_CONTROLS) or element
