"""Options and How to play open beside the board, or on a small screen as a sheet over it."""

from pyscript import document, when, window
from pyscript.ffi import to_js

from game.browser.dom import DomEvent, by_id


def bind() -> None:
    when("focusin", "#stage")(_close_sheet)
    when("pointerdown", "#stage")(_close_sheet)

    @when("keydown", "details")
    def escape(event: DomEvent) -> None:
        if event.key == "Escape":
            event.currentTarget.open = False
            event.currentTarget.firstElementChild.focus()


def reveal_board(focus: bool = False) -> None:
    """After something in Options or a dialog has dealt."""
    if _close_sheet() or focus:
        by_id("board").querySelector("[tabindex='0']").focus()
    by_id("board").scrollIntoView(to_js({"block": "nearest"}))


def _close_sheet() -> bool:
    details = document.querySelector("details[open]")
    covers = bool(details) and window.getComputedStyle(details).position == "fixed"
    if covers:
        details.open = False
    return covers
