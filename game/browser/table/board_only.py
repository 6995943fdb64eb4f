"""Fills the screen with the board. Leaving takes Escape, or a hold that no stray tap can make."""

import asyncio

from pyscript import document, when, window

from game.browser.dom import DomEvent, by_id, close_panels, root
from game.browser.table.grid import Grid
from game.browser.taps import Taps
from game.engine import events
from game.engine.session import Session
from game.engine.table import Table

HOLD_SECONDS = 2.0  # In stage.css, the button takes as long to fill with colour.


class BoardOnly:
    """Turns the option `screen` on and off, and shows it. As an option, a bookmark can keep it."""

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
        """Leave on a fresh Escape. One that only ends full screen is kept by the browser.

        Board only goes on in the window then, where a carer can reach the bookmark button.
        """
        if event.key == "Escape" and not event.repeat:
            self._leave()

    def _press(self) -> None:
        if not self._taps.by_hand:  # A key or a screen reader is deliberate enough.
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

    In full screen, these take taps on cards for typing, and warn of a fake keyboard.
    """
    return "Mac" in window.navigator.userAgent and bool(window.navigator.maxTouchPoints)
