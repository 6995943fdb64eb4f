"""Turns clicks and keys around the board into calls to the session."""

from pyscript import document, when

from game.browser.dom import ARROWS, DomEvent, by_id, is_board_covered
from game.browser.notice import notify
from game.browser.table.grid import Grid
from game.browser.taps import Taps
from game.cards.refusal import Refusal
from game.decks.shelf import Shelf
from game.engine.session import Session
from game.engine.table import Phase
from game.text import notices

PRESS_KEYS = ("Enter", " ")


def bind(session: Session, shelf: Shelf, grid: Grid, taps: Taps) -> None:
    _bind_board(session, grid, taps)
    _keep_keys_on_board(session, grid, taps)
    _bind_restart(session, shelf, grid)
    when("click", "#pause, #paused")(session.pause_or_resume)

    # These two buttons disappear when pressed, so the focus has to move.
    @when("click", "#start")
    def start() -> None:
        session.start()
        grid.focus()

    @when("click", "#undo")
    def undo() -> None:
        session.undo()
        (by_id("restart") if session.table.phase is Phase.OVER else grid).focus()


def _bind_board(session: Session, grid: Grid, taps: Taps) -> None:
    """Bind the cards. They are grid cells, because on a button NVDA would take the arrow keys."""

    @when("click", grid.element)
    def click(event: DomEvent) -> None:
        if (position := grid.position(event.target)) is not None:
            before = session.table
            session.press(position)
            if session.table is before:  # A child may keep tapping until the board unlocks.
                taps.forget()

    @when("keydown", grid.element)
    def key(event: DomEvent) -> None:
        position, name = grid.position(event.target), event.key
        if position is None or event.altKey or event.metaKey:
            return
        if name in PRESS_KEYS:
            if not event.repeat:
                session.press(position)
        elif name in ARROWS:
            grid.cells[session.table.board.neighbour(position, *ARROWS[name])].focus()
        elif name in ("Home", "End"):
            grid.cells[0 if name == "Home" else -1].focus()
        else:
            return
        event.preventDefault()


def _keep_keys_on_board(session: Session, grid: Grid, taps: Taps) -> None:
    @when("mousedown", "h1, #mute, #score, #seats, #table, #pause")
    def keep_the_focus(event: DomEvent) -> None:
        """Keep a click beside a card from taking the focus away."""
        if not event.target.closest(".card") and event.detail:  # `detail` is 0 for a screen reader.
            event.preventDefault()
            if session.table.phase is not Phase.OVER:  # After a game, it stays on "Play again".
                grid.focus(scroll=False)

    @when("click", "#setup")
    def leave_the_radio() -> None:
        """Take the focus off a radio that was clicked. An arrow there would deal another game."""
        if taps.by_hand:
            grid.focus(scroll=False)

    if document.querySelector("#setup :focus:not(:focus-visible)"):  # It was clicked while loading.
        grid.focus(scroll=False)

    @when("keydown", document)
    def bring_arrows_back(event: DomEvent) -> None:
        """Move the focus to the board on an arrow key, unless the focused control uses arrows."""
        if event.defaultPrevented or event.key not in ARROWS or event.altKey or event.metaKey:
            return
        has_a_use = event.target.matches("[type=radio], select, #messages") or by_id("help").open
        if not (has_a_use or is_board_covered()):
            event.preventDefault()
            grid.focus()


def _bind_restart(session: Session, shelf: Shelf, grid: Grid) -> None:
    pressed_here = to_board = False

    @when("click", "#restart")
    def restart() -> None:
        nonlocal to_board
        # The focus stays here, so that an extra Enter flips no card and Undo still works.
        to_board = session.table.phase is Phase.OVER
        try:
            session.new_game(deck=shelf.next_deck)
        except Refusal as refusal:  # The deck has been edited until it is too small.
            notify(notices.cannot_deal(refusal))
        if not document.activeElement.offsetParent:  # "Board only" has hidden the button.
            grid.focus()

    @when("keydown", "#restart")
    def go_to_board(event: DomEvent) -> None:
        if event.key in ARROWS or (event.key == "Tab" and to_board):
            event.preventDefault()
            grid.cells[0].focus()

    @when("focusout", "#restart")
    def leave() -> None:
        nonlocal to_board
        to_board = False

    @when("keydown", "#restart")
    @when("keyup", "#restart")
    def ignore_held_key(event: DomEvent) -> None:
        """Ignore a key that is still down from the last flip, when the focus moves here."""
        nonlocal pressed_here
        if event.key in PRESS_KEYS:
            fresh = event.type == "keydown" and not event.repeat
            if not fresh and not (event.type == "keyup" and pressed_here):
                event.preventDefault()
            pressed_here = fresh or (pressed_here and event.repeat)
