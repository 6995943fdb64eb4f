"""Fills the screen with the board. Leaving needs Escape or a long press, so no stray tap can."""

import asyncio

from pyscript import document, when, window

from game.browser.dom import DomEvent, by_id, close_panels, root
from game.browser.table.grid import Grid
from game.browser.taps import Taps
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table

HOLD_SECONDS = 2.0  # stage.css fills the button with colour in the same time.


class BoardOnly:
    """Turns the option `screen` on and off. It is an option so that a bookmark can keep it."""

    def __init__(self, session: Session, grid: Grid, taps: Taps) -> None:
        self._session, self._grid, self._taps = session, grid, taps
        self._holding: asyncio.TimerHandle | None = None
        when("click", "#board-only")(self._enter)
        when("keydown", document)(self._escape)
        when("click", "#leave")(self._press)
        when("pointerdown", "#leave")(self._hold)
        for kind in "pointerup", "pointerleave", "pointercancel":
            when(kind, "#leave")(self._let_go)
        when("contextmenu", "#leave")(lambda event: event.preventDefault())

    def show(self, table: Table, event: events.Event) -> None:
        if not isinstance(event, events.Setup):
            return
        if root.toggleAttribute("data-board-only", table.options.screen == "board"):
            close_panels()
        elif getattr(document, "fullscreenElement", None):
            document.exitFullscreen()

    def _enter(self) -> None:
        self._session.configure(self._session.options._replace(screen="board"))
        if getattr(document, "fullscreenEnabled", False) and not _is_apple_touch_device():
            root.requestFullscreen().add_done_callback(lambda done: done.exception())
        self._grid.focus()

    def _leave(self) -> None:
        self._let_go()
        if self._session.options.screen == "board":
            self._taps.drop_click()  # The finger that held the button is now over "Board only".
            self._session.configure(self._session.options._replace(screen="page"))
            by_id("board-only").focus()

    def _escape(self, event: DomEvent) -> None:
        """Leave when Escape is pressed. The page never gets the Escape that ends full screen.

        So Board only continues in the window, where a carer can reach the bookmark button.
        """
        if event.key == "Escape" and not event.repeat:
            self._leave()

    def _press(self) -> None:
        if not self._taps.by_hand:  # A press by keyboard or screen reader is not an accident.
            self._leave()

    def _hold(self) -> None:
        self._let_go()
        by_id("leave").toggleAttribute("data-held", True)
        self._holding = asyncio.get_event_loop().call_later(HOLD_SECONDS, self._leave)

    def _let_go(self) -> None:
        by_id("leave").removeAttribute("data-held")
        if self._holding:
            self._holding.cancel()


def _is_apple_touch_device() -> bool:
    """Return whether this is an iPad or an iPhone. An iPad calls itself a Mac, but has touch.

    In full screen, these mistake taps on cards for typing, and warn of a fake keyboard.
    """
    return "Mac" in window.navigator.userAgent and bool(window.navigator.maxTouchPoints)
