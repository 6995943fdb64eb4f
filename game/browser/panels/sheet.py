"""Runs Options and How to play. On a small screen they cover the board, and are called sheets."""

from pyscript import document, when

from game.browser.dom import DomEvent, bring_into_view, by_id, covering_sheet
from game.browser.taps import Taps


def bind(taps: Taps) -> None:
    when("focusin", "#stage, #bar > button")(_close_sheet)

    # By now, `Taps` has dropped the second half of the double tap that opened the sheet.
    @when("mousedown", "main", capture=True)
    def close_by_tap_outside(event: DomEvent) -> None:
        if (details := covering_sheet()) and not details.contains(event.target):
            details.open = False
            taps.drop_click()
            event.preventDefault()

    @when("keydown", "details")
    def escape(event: DomEvent) -> None:
        if event.key == "Escape":
            event.currentTarget.open = False
            event.currentTarget.firstElementChild.focus()


def reveal_board(focus: bool = False) -> None:
    """Show the board after a deal. It takes the focus if the pressed control is now hidden."""
    if _close_sheet() or focus or not document.activeElement.offsetParent:
        by_id("board").querySelector("[tabindex='0']").focus()
    bring_into_view(by_id("board"))


def _close_sheet() -> bool:
    if details := covering_sheet():
        details.open = False
    return bool(details)
