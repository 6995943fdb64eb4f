"""Fills the screen with the board. Leaving takes Escape, or a hold that no stray tap can make."""

import asyncio

from pyscript import document, when

from game.browser.dom import DomEvent, by_id, root
from game.browser.table.grid import Grid

HOLD = 2.0  # seconds; the button's filling in stage.css takes as long


def bind(grid: Grid) -> None:
    holding: asyncio.TimerHandle | None = None

    @when("click", "#board-only")
    def enter() -> None:
        root.toggleAttribute("data-board-only", True)
        for details in document.querySelectorAll("details"):
            details.open = False
        if getattr(document, "fullscreenEnabled", False):  # not on an iPhone
            root.requestFullscreen().add_done_callback(lambda done: done.exception())
        grid.focus()

    def leave() -> None:
        let_go()
        if root.hasAttribute("data-board-only"):
            root.removeAttribute("data-board-only")
            if getattr(document, "fullscreenElement", None):
                document.exitFullscreen()
            by_id("board-only").focus()

    @when("keydown", document)
    def escape(event: DomEvent) -> None:
        if event.key == "Escape":
            leave()

    @when("fullscreenchange", document)
    def follow_browser() -> None:
        if not document.fullscreenElement:  # it keeps Escape for itself
            leave()

    @when("click", "#leave")
    def press(event: DomEvent) -> None:
        if not event.detail:  # a key or a screen reader, which is deliberate enough
            leave()

    @when("pointerdown", "#leave")
    def hold() -> None:
        nonlocal holding
        let_go()
        by_id("leave").toggleAttribute("data-held", True)
        holding = asyncio.get_event_loop().call_later(HOLD, leave)

    @when("pointerup", "#leave")
    @when("pointerleave", "#leave")
    @when("pointercancel", "#leave")
    def let_go() -> None:
        by_id("leave").removeAttribute("data-held")
        if holding:
            holding.cancel()

    when("contextmenu", "#leave")(lambda event: event.preventDefault())
